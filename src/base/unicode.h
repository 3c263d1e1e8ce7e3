#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace riskgate {

// Replaces each byte that is not part of valid UTF-8 with U+FFFD.
std::string valid_utf8(std::string_view bytes);
void append_utf8(std::string& text, char32_t code_point);

std::size_t count_code_points(std::string_view text);
std::string_view first_code_points(std::string_view text, std::size_t count);
std::string_view last_code_points(std::string_view text, std::size_t count);
// At most `limit` code points, the last being an ellipsis when something was cut.
std::string shorten(std::string_view text, std::size_t limit);

// One line that is safe on a terminal: control characters, line breaks and direction overrides are spelled out.
std::string printable(std::string_view text);

}  // namespace riskgate
