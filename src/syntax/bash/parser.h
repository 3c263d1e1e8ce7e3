#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "syntax/bash/syntax.h"

namespace riskgate::bash {

struct Script {
  std::vector<Command> commands;
  bool has_errors = false;  // Some text is not Bash. What had to be skipped is an `unparsed` command in the tree.
  std::string limit;        // The limit on size or nesting that stopped the parser, in words. Empty if none did.
  std::vector<std::string> comments;  // The first thousand.
};

// Never fails: after an error it goes on with the next command that it can find.
Script parse(std::string_view text);

}  // namespace riskgate::bash
