#pragma once

#include <string>
#include <string_view>

namespace riskgate {

// The line by which a person runs this program with these arguments: "riskgate undo 7680f9" where PATH leads to it, and
// otherwise "~/.local/bin/riskgate undo 7680f9". The first use searches PATH, so a quiet call must have none.
std::string own_command(std::string_view arguments);

// Whether such a line starts with the bare name.
bool is_on_path_by_name();

// An absolute path as the first word of a line, in one spelling for sh, fish, Git Bash and PowerShell:
// C:/"Program Files"/riskgate. PowerShell would take a word that starts with a quote for a string.
std::string path_as_command(std::string_view path, std::string_view home);

}  // namespace riskgate
