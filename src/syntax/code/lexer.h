#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "syntax/code/tree.h"

namespace riskgate::code {

struct Token {
  enum class Kind : std::uint8_t { name, string, number, regex, sign, end };
  Kind kind = Kind::end;
  std::string text;
  bool starts_line = false;
  bool follows_space = false;
  std::size_t indent = 0;   // Of its line.
  std::size_t partner = 0;  // For an opening bracket, the place of the closing one, or of the end.

  bool is(std::string_view word) const { return kind != Kind::string && text == word; }
  bool is_any(std::initializer_list<std::string_view> words) const;
  bool opens() const { return partner != 0; }
};

struct Tokens {
  std::vector<Token> all;  // The last is the end.
  bool has_errors = false;
};

// Without comments. A string with code in it, such as f"a{b}", comes out in brackets of its own: `"a"(b)""`.
// In Python, the sign "\n" ends each logical line.
Tokens tokenize(Language language, std::string_view text);

}  // namespace riskgate::code
