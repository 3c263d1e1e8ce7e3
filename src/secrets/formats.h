#pragma once

#include <array>
#include <cstddef>
#include <stdexcept>
#include <string_view>

#include "embedded/tokens.h"
#include "secrets/shapes.h"

// The tokens that providers issue. The compiler reads them from config/tokens.txt, so they cost nothing at start-up.
namespace riskgate::secrets {

inline constexpr CharSet k_alnum = CharSet::alnum_and("");
inline constexpr CharSet k_dotted = CharSet::alnum_and("_-.");
inline constexpr CharSet k_url_path = CharSet::alnum_and("_-/");
inline constexpr CharSet k_any_base64 = CharSet::alnum_and("_-+/=");
inline constexpr CharSet k_capitals = CharSet::of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789");

struct Format {
  std::string_view prefix;
  const CharSet* body = nullptr;
  std::size_t least = 0;  // Characters after the prefix.
  std::string_view example;
  std::string_view kind;
  bool unsure = false;
  bool random = false;
  bool stays = false;
  bool after_id = false;
};

namespace format_table {

constexpr std::string_view take_field(std::string_view& text, char separator) {
  std::size_t end = 0;
  while (end < text.size() && text[end] != separator) ++end;
  const std::string_view field = text.substr(0, end);
  text.remove_prefix(end < text.size() ? end + 1 : end);
  return field;
}

constexpr const CharSet* body_named(std::string_view name) {
  if (name == "hex") return &k_hex;
  if (name == "capitals") return &k_capitals;
  if (name == "alnum") return &k_alnum;
  if (name == "word") return &k_word;
  if (name == "dotted") return &k_dotted;
  if (name == "path") return &k_url_path;
  if (name == "base64") return &k_any_base64;
  throw std::invalid_argument("config/tokens.txt: there is no such body");
}

constexpr bool& option_named(Format& format, std::string_view name) {
  if (name == "unsure") return format.unsure;
  if (name == "random") return format.random;
  if (name == "stays") return format.stays;
  if (name == "after-id") return format.after_id;
  throw std::invalid_argument("config/tokens.txt: there is no such option");
}

constexpr Format parse_line(std::string_view line) {
  Format format{.prefix = take_field(line, ' '), .body = body_named(take_field(line, ' '))};
  for (const char digit : take_field(line, ' ')) format.least = 10 * format.least + (digit - '0');
  format.example = take_field(line, ' ');
  for (std::string_view word; (word = take_field(line, ' ')) != ":";) option_named(format, word) = true;
  format.kind = line;
  return format;
}

constexpr std::size_t count_lines(std::string_view text) {
  std::size_t count = 0;
  while (!text.empty()) count += take_field(text, '\n').empty() ? 0 : 1;
  return count;
}

}  // namespace format_table

inline constexpr auto k_formats = [] {
  std::array<Format, format_table::count_lines(embedded::k_tokens)> formats{};
  std::string_view text = embedded::k_tokens;
  for (std::size_t count = 0; !text.empty();) {
    const std::string_view line = format_table::take_field(text, '\n');
    if (!line.empty()) formats[count++] = format_table::parse_line(line);
  }
  return formats;
}();

}  // namespace riskgate::secrets
