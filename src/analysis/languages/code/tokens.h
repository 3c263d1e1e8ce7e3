#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace riskgate::code {

enum class Language : std::uint8_t { python, javascript };

struct Token {
  enum class Kind : std::uint8_t { name, literal, sign, end };
  Kind kind = Kind::end;
  std::string text;  // A string's content, without its quotes and escapes.
  bool starts_line = false;
  std::size_t indent = 0;   // Of its line.
  std::size_t partner = 0;  // For an opening bracket, the place of the closing one, or of the end.

  bool is(std::string_view word) const { return kind != Kind::literal && text == word; }
  bool opens() const { return is("(") || is("[") || is("{"); }
  bool closes() const { return is(")") || is("]") || is("}"); }
};

struct Tokens {
  std::vector<Token> all;  // The last is the end.
  bool is_sound = true;    // Every string and bracket is closed.
};

// Without comments. A string with code in it, such as f"a{b}" or `a${b}`, comes out as ("a" + (b)).
Tokens tokenize(Language language, std::string_view text);

}  // namespace riskgate::code
