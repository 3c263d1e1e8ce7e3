#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace riskgate {

// ASCII only, so that no verdict depends on the locale.
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_alpha(char c) { return is_upper(c) || is_lower(c); }
constexpr bool is_alnum(char c) { return is_alpha(c) || is_digit(c); }
constexpr bool is_word_char(char c) { return is_alnum(c) || c == '_'; }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }

std::string to_lower(std::string_view text);
std::string to_upper(std::string_view text);
bool equals_ignoring_case(std::string_view a, std::string_view b);

inline bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }
inline bool contains(std::string_view text, char c) { return text.find(c) != std::string_view::npos; }
bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices);

std::string_view trim(std::string_view text);
// For text that does not come by read_text(), or whose offsets must hold.
std::string_view without_bom(std::string_view text);
// Removes the prefix if the text has it, and says whether it had.
bool consume_prefix(std::string_view& text, std::string_view prefix);
// Removes and returns everything up to the next separator, which is dropped.
std::string_view take_until(std::string_view& text, char separator);
// Removes and returns the next run of characters that are not white space.
std::string_view take_word(std::string_view& text);

// Keeps empty pieces.
std::vector<std::string_view> split(std::string_view text, char separator);
std::vector<std::string_view> split_words(std::string_view text);
// Takes LF or CRLF. A final line ending adds no empty line.
std::vector<std::string_view> split_lines(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

// As one word of a command line for sh, bash or zsh: in single quotes, unless it is plain.
std::string shell_word(std::string_view word);

template <typename Pieces>
std::string join(const Pieces& pieces, std::string_view separator) {
  std::string joined;
  bool first = true;
  for (const auto& piece : pieces) {
    if (!first) joined += separator;
    joined += piece;
    first = false;
  }
  return joined;
}

// The whole text must be the number.
std::optional<long long> parse_integer(std::string_view text);
std::optional<double> parse_number(std::string_view text);

// "1 file", "3 files".
std::string count_of(std::size_t count, std::string_view noun);

// `; did you mean "env_file"?` when one of the choices is a likely spelling of the word, else nothing.
std::string did_you_mean(std::string_view word, const std::vector<std::string_view>& choices);

}  // namespace riskgate
