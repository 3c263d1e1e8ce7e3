// The escapes of $'...'.
#include <algorithm>
#include <charconv>
#include <cstdint>

#include "base/text.h"
#include "base/unicode.h"
#include "syntax/bash/grammar.h"

namespace riskgate::bash {
namespace {

std::optional<std::uint32_t> take_number(std::string_view& text, std::size_t max_digits, int base) {
  std::uint32_t value = 0;
  const char* end = std::from_chars(text.data(), text.data() + std::min(max_digits, text.size()), value, base).ptr;
  if (end == text.data()) return std::nullopt;
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return value;
}

// `text` starts after the backslash.
void decode_escape(std::string_view& text, std::string& decoded) {
  constexpr std::string_view k_letters = "abeEfnrtv\\'\"?";
  constexpr std::string_view k_meanings = "\a\b\x1b\x1b\f\n\r\t\v\\'\"?";
  if (const std::optional<std::uint32_t> octal = take_number(text, 3, 8)) {
    decoded += static_cast<char>(*octal);
    return;
  }
  const char letter = text.front();
  text.remove_prefix(1);
  const std::size_t max_digits = letter == 'x' ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
  if (const std::optional<std::uint32_t> code = take_number(text, max_digits, 16)) {
    if (letter == 'x') {
      decoded += static_cast<char>(*code);
    } else {
      append_utf8(decoded, *code);
    }
  } else if (letter == 'c' && !text.empty()) {
    decoded += static_cast<char>(text.front() & 0x1f);
    text.remove_prefix(1);
  } else if (contains(k_letters, letter)) {
    decoded += k_meanings[k_letters.find(letter)];
  } else {
    decoded += {'\\', letter};
  }
}

}  // namespace

std::string decode_ansi_c(std::string_view text) {
  std::string decoded;
  while (!text.empty()) {
    decoded += take_until(text, '\\');
    if (!text.empty()) decode_escape(text, decoded);
  }
  // The shell's strings end at a NUL.
  decoded.resize(std::min(decoded.find('\0'), decoded.size()));
  return decoded;
}

}  // namespace riskgate::bash
