#include "base/unicode.h"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <optional>

#include "base/text.h"

namespace riskgate {
namespace {

constexpr char32_t k_replacement = 0xFFFD;

bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

char32_t take_code_point(std::string_view& text) {
  utf8proc_int32_t point = static_cast<unsigned char>(text.front());
  const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
  // ASCII is nearly all that the hook sees, and costs it no page of the library.
  const utf8proc_ssize_t size = point < 0x80 ? 1 : utf8proc_iterate(bytes, std::ssize(text), &point);
  text.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
  return size > 0 ? static_cast<char32_t>(point) : k_replacement;
}

std::size_t take_columns(std::string_view& text) {
  return static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(take_code_point(text))));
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

constexpr Lookalike k_odd_space{0x0085, 0x0085, " ", "an unusual space"};
constexpr Lookalike k_invisible{0xFE00, 0xFE0F, "", "an invisible character"};
constexpr std::string_view k_curly_quote = "a curly quote";
constexpr std::string_view k_odd_dash = "a typographic dash";
// Those that their category in Unicode does not give away.
constexpr Lookalike k_lookalikes[] = {
    k_odd_space,
    k_invisible,
    {0x034F, 0x034F, "", k_invisible.name},
    {0x00A0, 0x00A0, " ", "a no-break space"},
    {0x202F, 0x202F, " ", "a no-break space"},
    {0x00AB, 0x00AB, "\"", k_curly_quote},
    {0x00BB, 0x00BB, "\"", k_curly_quote},
    {0x2018, 0x201B, "'", k_curly_quote},
    {0x201C, 0x201F, "\"", k_curly_quote},
    {0x2010, 0x2011, "-", k_odd_dash},
    {0xFF0D, 0xFF0D, "-", k_odd_dash},
    {0x2012, 0x2015, k_long_dash, k_odd_dash},
    {0x2212, 0x2212, k_long_dash, k_odd_dash},
    {0x2217, 0x2217, "*", "a typographic asterisk"},
};

const Lookalike* find_lookalike(char32_t point) {
  if (point < 0x80) return nullptr;
  for (const Lookalike& row : k_lookalikes) {
    if (point >= row.first && point <= row.last) return &row;
  }
  switch (utf8proc_category(static_cast<utf8proc_int32_t>(point))) {
    case UTF8PROC_CATEGORY_ZS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP: return &k_odd_space;
    case UTF8PROC_CATEGORY_CF: return &k_invisible;
    default: return nullptr;
  }
}

// UTF-16 or UTF-32, in which Windows PowerShell and SQL Server's tools save their files.
struct WideEncoding {
  std::size_t width;
  bool big_endian;

  char32_t unit(std::string_view bytes, std::size_t index) const {
    char32_t value = 0;
    for (std::size_t i = 0; i < width; ++i) {
      value = value << 8 | static_cast<unsigned char>(bytes[index * width + (big_endian ? i : width - 1 - i)]);
    }
    return value;
  }

  // By a byte order mark, or else by a start that reads as ASCII.
  bool fits(std::string_view bytes) const {
    constexpr char32_t k_byte_order_mark = 0xFEFF;
    constexpr std::size_t k_telling_units = 2;
    if (bytes.size() >= width && unit(bytes, 0) == k_byte_order_mark) return true;
    if (bytes.size() < k_telling_units * width) return false;
    for (std::size_t i = 0; i < k_telling_units; ++i) {
      if (unit(bytes, i) < '\t' || unit(bytes, i) > '~') return false;
    }
    return true;
  }

  std::string to_utf8(std::string_view bytes) const {
    const auto is_leading = [](char32_t half) { return half >= 0xD800 && half <= 0xDBFF; };
    const auto is_trailing = [](char32_t half) { return half >= 0xDC00 && half <= 0xDFFF; };
    const std::size_t count = bytes.size() / width;
    std::string text;
    for (std::size_t i = 0; i < count; ++i) {
      char32_t point = unit(bytes, i);
      const bool starts_pair = is_leading(point) && i + 1 < count && is_trailing(unit(bytes, i + 1));
      if (starts_pair) point = 0x10000 + ((point - 0xD800) << 10) + (unit(bytes, ++i) - 0xDC00);
      append_utf8(text, utf8proc_codepoint_valid(static_cast<utf8proc_int32_t>(point)) ? point : k_replacement);
    }
    return text;
  }
};

std::optional<WideEncoding> wide_encoding_of(std::string_view bytes) {
  // The wider ones first, since the mark of UTF-32 starts with that of UTF-16.
  for (const WideEncoding encoding : {WideEncoding{4, false}, {4, true}, {2, false}, {2, true}}) {
    if (encoding.fits(bytes)) return encoding;
  }
  return std::nullopt;
}

}  // namespace

bool is_wide_text(std::string_view bytes) { return wide_encoding_of(bytes).has_value(); }

std::string decode_text(std::string bytes) {
  if (const std::optional<WideEncoding> encoding = wide_encoding_of(bytes)) bytes = encoding->to_utf8(bytes);
  bytes.erase(0, bytes.size() - without_bom(bytes).size());
  return bytes;
}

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
  std::array<utf8proc_uint8_t, 4> bytes{};
  const utf8proc_ssize_t size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data());
  text.append(bytes.begin(), bytes.begin() + size);
}

std::string fold_case(std::string_view text) {
  utf8proc_uint8_t* folded = nullptr;
  utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &folded,
               static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD));
  const std::unique_ptr<void, void (*)(void*)> owner(folded, std::free);
  return folded == nullptr ? to_lower(text) : reinterpret_cast<const char*>(folded);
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

std::size_t count_columns(std::string_view text) {
  std::size_t columns = 0;
  while (!text.empty()) columns += take_columns(text);
  return columns;
}

std::string shorten_to_columns(std::string_view text, std::size_t limit) {
  if (count_columns(text) <= limit) return std::string(text);
  std::size_t kept = 0;
  std::string_view rest = text;
  for (std::size_t columns = 0; (columns += take_columns(rest)) < limit;) kept = text.size() - rest.size();
  return limit == 0 ? "" : std::string(text.substr(0, kept)) + "…";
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
