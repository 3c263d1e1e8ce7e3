#pragma once

#include <string_view>

#include "syntax/bash/parser.h"

namespace riskgate::cmd {

// Reads a command line or batch file of cmd.exe. Its language fits inside Bash's, so it gives the same tree:
// `set` is an assignment, %NAME% a parameter with its name in upper case, and `for /f` a loop over a substitution.
// Labels and `goto` leave no trace, so every line counts as run, once.
bash::Script parse(std::string_view text);

}  // namespace riskgate::cmd
