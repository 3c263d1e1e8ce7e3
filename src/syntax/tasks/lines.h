#pragma once

#include <string>
#include <string_view>

#include "base/text.h"

namespace riskgate {

// With LF line ends, and each line that ends in a backslash joined to the next.
inline std::string join_continued_lines(std::string_view text) {
  return replace_all(replace_all(text, "\r\n", "\n"), "\\\n", " ");
}

}  // namespace riskgate
