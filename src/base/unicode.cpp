#include "base/unicode.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text.h"

namespace riskgate {
namespace {

constexpr char32_t k_replacement = 0xFFFD;

bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

char32_t take_code_point(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  const std::size_t more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < more) return k_replacement;
  char32_t point = lead & (0x3FU >> more);
  for (const char byte : text.substr(0, more)) {
    if (!is_continuation(byte)) return k_replacement;
    point = point << 6 | (static_cast<unsigned char>(byte) & 0x3FU);
  }
  constexpr std::array<char32_t, 4> k_smallest{0, 0x80, 0x800, 0x10000};
  if (point < k_smallest[more] || point > 0x10FFFF || (point >= 0xD800 && point <= 0xDFFF)) return k_replacement;
  text.remove_prefix(more);
  return point;
}

bool moves_text(char32_t point) {
  return point == 0x061C || point == 0x200E || point == 0x200F || (point >= 0x2028 && point <= 0x202E) ||
         (point >= 0x2066 && point <= 0x2069);
}

struct Lookalike {
  char32_t first;
  char32_t last;
  std::string_view plain;
  std::string_view name;
};

constexpr std::string_view k_odd_space = "an unusual space";
constexpr std::string_view k_invisible = "an invisible character";
constexpr std::string_view k_curly_quote = "a curly quote";
constexpr std::string_view k_odd_dash = "a typographic dash";
constexpr Lookalike k_lookalikes[] = {
    {0x0085, 0x0085, " ", k_odd_space},        {0x00A0, 0x00A0, " ", "a no-break space"},
    {0x00AB, 0x00AB, "\"", k_curly_quote},     {0x00AD, 0x00AD, "", k_invisible},
    {0x00BB, 0x00BB, "\"", k_curly_quote},     {0x034F, 0x034F, "", k_invisible},
    {0x061C, 0x061C, "", k_invisible},         {0x1680, 0x1680, " ", k_odd_space},
    {0x180E, 0x180E, "", k_invisible},         {0x2000, 0x200A, " ", k_odd_space},
    {0x200B, 0x200F, "", k_invisible},         {0x2010, 0x2011, "-", k_odd_dash},
    {0x2012, 0x2015, k_long_dash, k_odd_dash}, {0x2018, 0x201B, "'", k_curly_quote},
    {0x201C, 0x201F, "\"", k_curly_quote},     {0x2028, 0x2029, " ", k_odd_space},
    {0x202A, 0x202E, "", k_invisible},         {0x202F, 0x202F, " ", "a no-break space"},
    {0x205F, 0x205F, " ", k_odd_space},        {0x2060, 0x2069, "", k_invisible},
    {0x2212, 0x2212, k_long_dash, k_odd_dash}, {0x2217, 0x2217, "*", "a typographic asterisk"},
    {0x3000, 0x3000, " ", k_odd_space},        {0xFE00, 0xFE0F, "", k_invisible},
    {0xFEFF, 0xFEFF, "", k_invisible},         {0xFF0D, 0xFF0D, "-", k_odd_dash},
};

const Lookalike* find_lookalike(char32_t point) {
  if (point < 0x80) return nullptr;
  const auto* found = std::find_if(std::begin(k_lookalikes), std::end(k_lookalikes),
                                   [point](const Lookalike& row) { return point >= row.first && point <= row.last; });
  return found != std::end(k_lookalikes) ? found : nullptr;
}

}  // namespace

std::string without_lookalikes(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const std::string_view before = text;
    const Lookalike* found = find_lookalike(take_code_point(text));
    const bool within_word = !plain.empty() && !is_space(plain.back());
    const bool between_letters = within_word && is_alpha(plain.back()) && !text.empty() && is_alpha(text.front());
    const bool is_apostrophe = between_letters && before.starts_with("’");
    if (found == nullptr || is_apostrophe) {
      plain += before.substr(0, before.size() - text.size());
    } else {
      plain += found->plain == k_long_dash && within_word ? "-" : found->plain;
    }
  }
  return plain;
}

std::string name_lookalike(std::string_view text) {
  while (!text.empty()) {
    const char32_t point = take_code_point(text);
    if (const Lookalike* found = find_lookalike(point)) {
      return fmt::format("{} (U+{:04X})", found->name, static_cast<unsigned>(point));
    }
  }
  return "";
}

std::string valid_utf8(std::string_view bytes) {
  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) append_utf8(text, take_code_point(bytes));
  return text;
}

void append_utf8(std::string& text, char32_t code_point) {
  if (code_point < 0x80) return text.push_back(static_cast<char>(code_point));
  const unsigned more = code_point >= 0x10000 ? 3 : code_point >= 0x800 ? 2 : 1;
  text.push_back(static_cast<char>(0xFF80U >> more | code_point >> 6 * more));
  for (unsigned i = more; i-- > 0;) text.push_back(static_cast<char>(0x80 | (code_point >> 6 * i & 0x3F)));
}

std::size_t count_code_points(std::string_view text) {
  return text.size() - static_cast<std::size_t>(std::count_if(text.begin(), text.end(), is_continuation));
}

std::string_view first_code_points(std::string_view text, std::size_t count) {
  std::size_t end = 0;
  while (end < text.size() && (is_continuation(text[end]) || count-- > 0)) ++end;
  return text.substr(0, end);
}

std::string_view last_code_points(std::string_view text, std::size_t count) {
  std::size_t start = text.size();
  while (start > 0 && count > 0) count -= is_continuation(text[--start]) ? 0 : 1;
  return text.substr(start);
}

std::string shorten(std::string_view text, std::size_t limit) {
  if (first_code_points(text, limit).size() == text.size()) return std::string(text);
  return limit == 0 ? "" : std::string(first_code_points(text, limit - 1)) + "…";
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const char32_t point = take_code_point(text);
    if (point == '\n') {
      safe += "\\n";
    } else if (point == '\t') {
      safe += ' ';
    } else if (point < 0x20 || (point >= 0x7F && point <= 0x9F) || moves_text(point)) {
      safe += fmt::format("<U+{:04X}>", static_cast<unsigned>(point));
    } else {
      append_utf8(safe, point);
    }
  }
  return safe;
}

}  // namespace riskgate
