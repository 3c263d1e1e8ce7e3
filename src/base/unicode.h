#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace riskgate {

// A file's text in UTF-8, with no byte order mark. It may have been saved in UTF-16 or UTF-32, which are wide.
std::string decode_text(std::string bytes);
bool is_wide_text(std::string_view bytes);

// Replaces each byte that is not part of valid UTF-8 with U+FFFD.
std::string valid_utf8(std::string_view bytes);
void append_utf8(std::string& text, char32_t code_point);

// One spelling for names that a disk which ignores letter case takes for the same.
std::string fold_case(std::string_view text);

std::size_t count_code_points(std::string_view text);
std::string_view first_code_points(std::string_view text, std::size_t count);
std::string_view last_code_points(std::string_view text, std::size_t count);
// At most `limit` code points, the last being an ellipsis when something was cut.
std::string shorten(std::string_view text, std::size_t limit);
// The same by the columns of a terminal, where 漢 takes two and an accent none.
std::size_t count_columns(std::string_view text);
std::string shorten_to_columns(std::string_view text, std::size_t limit);

// Web pages and word processors swap spaces, quotes and dashes for characters that only look like them, and add some
// that cannot be seen. This swaps them back. A long dash that starts a word may have been - or --, and becomes this.
constexpr std::string_view k_long_dash = "–";
std::string without_lookalikes(std::string_view text);
// The first of them in words, such as "a no-break space (U+00A0)". Empty when there is none.
std::string name_lookalike(std::string_view text);

// One line that is safe on a terminal: control characters, line breaks and direction overrides are spelled out.
std::string printable(std::string_view text);

}  // namespace riskgate
