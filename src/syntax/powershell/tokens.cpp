// Characters, names and numbers, and the space between them.
#include <utility>

#include "base/text.h"
#include "syntax/powershell/grammar.h"

namespace riskgate::powershell {
namespace {

constexpr std::string_view k_no_break_space = "\xC2\xA0";

constexpr bool is_blank(char c) { return c != '\n' && c != '\r' && is_space(c); }

}  // namespace

// The length of the quote or dash at that offset, else zero. PowerShell takes the typographic ones for the plain.
std::size_t Parser::mark_length(char plain, std::size_t ahead) const {
  if (peek(ahead) == plain) return 1;
  if (peek(ahead) != '\xE2' || peek(ahead + 1) != '\x80') return 0;
  const std::string_view last_bytes = plain == '-'   ? "\x93\x94\x95"
                                      : plain == '"' ? "\x9C\x9D\x9E"
                                                     : "\x98\x99\x9A\x9B";
  return contains(last_bytes, peek(ahead + 2)) ? 3 : 0;
}

bool Parser::accept_mark(char plain) { return !take(mark_length(plain)).empty(); }

bool Parser::ends_token(std::size_t ahead) const {
  const char c = peek(ahead);
  return c == '\0' || is_space(c) || contains("&(),;{|}", c) || (c == '\xC2' && peek(ahead + 1) == '\xA0');
}

// Letters of any script count. The lead bytes left out are those of punctuation, symbols and emoji.
std::size_t Parser::name_length(std::size_t ahead) const {
  std::size_t end = ahead;
  while (is_word_char(peek(end)) || ((peek(end) & 0x80) != 0 && !contains("\xC2\xE2\xEF\xF0", peek(end)))) ++end;
  return end - ahead;
}

// 12, 1.5, 0xFF, 1e3 or 10MB, but not the 7 of 7z.
std::size_t Parser::number_length() const {
  const bool is_hex = peek() == '0' && to_lower(peek(1)) == 'x';
  std::size_t length = is_hex ? 2 : 0;
  while (is_digit(peek(length)) || (is_hex && contains("abcdef", to_lower(peek(length)))) ||
         (peek(length) == '.' && is_digit(peek(length + 1)))) {
    ++length;
  }
  if (length == 0) return 0;
  const std::string suffix = to_lower(rest().substr(length, name_length(length)));
  const bool is_exponent = suffix.starts_with('e') && parse_integer(suffix.substr(1)).has_value();
  const bool known = is_exponent || is_one_of(suffix, {"", "kb", "mb", "gb", "tb", "pb", "l", "d", "u", "ul", "n"});
  return known && peek(length + suffix.size()) != '\\' ? length + suffix.size() : 0;
}

// Also skips comments, so it is called only where a token could start.
void Parser::skip_blanks() {
  for (;;) {
    take_while(is_blank);
    if (at("<#")) {
      const std::size_t end = rest().find("#>", 2);
      if (end == std::string_view::npos) return count_reread(rest().size());
      note_comment(take(end + 2).substr(2, end - 2));
    } else if (!accept("`\n") && !accept("`\r\n") && !accept("`\r") && !accept("` ") && !accept(k_no_break_space)) {
      break;
    }
  }
  if (peek() == '#') note_comment(take_while([](char c) { return c != '\n' && c != '\r'; }));
}

// A lone carriage return ends a line too.
void Parser::skip_lines() {
  do {
    skip_blanks();
  } while (accept("\n") || accept("\r"));
}

// The next word in lower case, if it is all letters.
std::string Parser::keyword() const {
  std::size_t length = 0;
  while (is_alpha(peek(length))) ++length;
  const bool is_whole = ends_token(length) || contains("[$\"'", peek(length));
  return is_whole ? to_lower(rest().substr(0, length)) : "";
}

bool Parser::accept_keyword(std::string_view word) { return keyword() == word && !take(word.size()).empty(); }

// Takes the token or keyword, even from a later line. Otherwise it stays where it was.
bool Parser::continues_with(std::string_view token) {
  const std::size_t start = position_;
  skip_lines();
  if (is_alpha(token.front()) ? accept_keyword(token) : !at("||") && accept(token)) return true;
  count_reread(position_ - start);
  position_ = start;
  return false;
}

Node Parser::node(Kind kind, std::string_view text) {
  count_piece();
  return {.kind = kind, .text = std::string(text)};
}

Node Parser::wrap(Kind kind, Node first, std::string_view text) {
  Node result = node(kind, text);
  result.children.push_back(std::move(first));
  return result;
}

}  // namespace riskgate::powershell
