#pragma once

#include <algorithm>
#include <string_view>

#include "base/text.h"

namespace riskgate {

// Removes and returns the letters, digits and underscores at the start of the text.
inline std::string_view take_identifier(std::string_view& text) {
  const std::string_view identifier(text.begin(), std::find_if_not(text.begin(), text.end(), is_word_char));
  text.remove_prefix(identifier.size());
  return identifier;
}

}  // namespace riskgate
