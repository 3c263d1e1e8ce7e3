#pragma once

#include <string>

// Written at build time from the command table, so they say what the parser does.
namespace riskgate {

std::string man_page();
std::string bash_completion();
std::string zsh_completion();
std::string fish_completion();

}  // namespace riskgate
