#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "syntax/powershell/syntax.h"

namespace riskgate::powershell {

struct Script {
  std::vector<Node> statements;
  bool has_errors = false;  // Some text is not PowerShell. What had to be skipped is an `unparsed` node in the tree.
  std::string limit;        // The limit on size or nesting that stopped the parser, in words. Empty if none did.
  std::vector<std::string> comments;  // The first thousand.
};

// Never fails: after an error it goes on with the next statement that it can find.
Script parse(std::string_view text);

}  // namespace riskgate::powershell
