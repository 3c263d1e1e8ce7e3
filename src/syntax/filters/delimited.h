#pragma once

#include <algorithm>
#include <string_view>

namespace riskgate {

// Removes and returns the text before the next closing character that is not escaped.
inline std::string_view take_delimited(std::string_view& code, char closing) {
  std::size_t end = 0;
  while (end < code.size() && code[end] != closing) end += code[end] == '\\' ? 2U : 1U;
  const std::string_view inside = code.substr(0, end);
  code.remove_prefix(std::min(end + 1, code.size()));
  return inside;
}

}  // namespace riskgate
