#pragma once

#include <string>
#include <vector>

#include "syntax/bash/parser.h"
#include "syntax/powershell/parser.h"

// Syntax trees in forms that a test can compare.
namespace riskgate::testing {

// One line that shows the whole tree, after "error: " if the text had one.
std::string outline(const bash::Script& script);
std::string outline(const powershell::Script& script);

// Every command at any depth, sorted. For Bash that is its name and its number of words, and for PowerShell its name.
// A name that is not plain text is "?".
std::vector<std::string> commands_in(const bash::Script& script);
std::vector<std::string> commands_in(const powershell::Script& script);

// The commands of that tool in a file of ../shared/cases. None where the file is absent.
std::vector<std::string> shared_commands(const std::string& file, const std::string& tool);

std::string repeated(const std::string& text, std::size_t times);

}  // namespace riskgate::testing
