#include "world/file_text.h"

#include <array>
#include <string_view>
#include <utility>

#include "base/text.h"
#include "base/unicode.h"

namespace riskgate {
namespace {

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
      const bool is_invalid = is_leading(point) || is_trailing(point) || point > 0x10FFFF;
      append_utf8(text, is_invalid ? U'\uFFFD' : point);
    }
    return text;
  }
};

std::string decode_file(std::string bytes) {
  // The wider ones first, since the mark of UTF-32 starts with that of UTF-16.
  constexpr std::array<WideEncoding, 4> k_encodings{{{4, false}, {4, true}, {2, false}, {2, true}}};
  for (const WideEncoding& encoding : k_encodings) {
    if (!encoding.fits(bytes)) continue;
    bytes = encoding.to_utf8(bytes);
    break;
  }
  bytes.erase(0, bytes.size() - without_bom(bytes).size());
  return bytes;
}

// Half a statement says something else: `rm -rf /tmp/a` would lose its path, and a DELETE its WHERE on the next line.
// Where no semicolon is near, the language is one that ends its statements with the line.
std::size_t end_of_whole_statements(std::string_view text) {
  constexpr std::size_t k_longest_statement = 4096;
  const std::size_t after_semicolon = text.rfind(';') + 1;
  const std::size_t after_line = text.rfind('\n') + 1;
  const bool semicolon_is_near = after_semicolon > 0 && after_semicolon + k_longest_statement > after_line;
  return semicolon_is_near ? after_semicolon : after_line;
}

}  // namespace

std::optional<FileText> text_of_file(std::string bytes, std::size_t limit) {
  if (bytes.size() <= limit) return FileText{decode_file(std::move(bytes))};
  bytes.resize(limit);
  std::string text = decode_file(std::move(bytes));
  // A compiled program has no text to speak of, and an installer has a script before its archive.
  text.resize(end_of_whole_statements(std::string_view(text).substr(0, text.find('\0'))));
  if (text.empty()) return std::nullopt;
  return FileText{std::move(text), false};
}

}  // namespace riskgate
