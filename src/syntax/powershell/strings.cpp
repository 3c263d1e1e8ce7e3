// Strings, here-strings, bare words and variables.
#include <algorithm>
#include <charconv>
#include <cstdint>
#include <utility>

#include "base/text.h"
#include "base/unicode.h"
#include "syntax/powershell/grammar.h"

namespace riskgate::powershell {
namespace {

// Text with no expansion in it is one node of that kind.
Node simplified(Node pieces, Kind kind) {
  if (pieces.children.empty()) return {.kind = kind};
  if (pieces.children.size() > 1 || pieces.children.front().kind != Kind::string) return pieces;
  return {.kind = kind, .text = std::move(pieces.children.front().text)};
}

constexpr bool is_plain(char c) { return is_word_char(c) || c == '.' || c == '\\' || c == '/' || c == '-'; }

}  // namespace

bool Parser::at_string() const {
  const std::size_t ahead = peek() == '@' ? 1 : 0;
  return mark_length('"', ahead) > 0 || mark_length('\'', ahead) > 0;
}

Node Parser::string() {
  count_piece();
  if (accept("@")) return here_string(mark_length('"') > 0 ? '"' : '\'');
  Node pieces{.kind = Kind::interpolation};
  quoted_text(pieces);
  return simplified(std::move(pieces), Kind::string);
}

// At the quote of @" or @'. One that is never closed is empty, so that the commands after it are still found.
Node Parser::here_string(char quote) {
  accept_mark(quote);
  take_while([](char c) { return c != '\n' && is_space(c); });
  const std::size_t end = peek() == '\n' ? rest().find(std::string{'\n', quote, '@'}) : 0;
  count_reread(std::min(end, rest().size()));
  if (peek() != '\n' || end == std::string_view::npos) {
    note_error();
    return node(Kind::string);
  }
  std::string_view text = take(end);
  take(3);
  consume_prefix(text, "\n");
  if (text.ends_with('\r')) text.remove_suffix(1);
  if (quote == '\'') return node(Kind::string, text);

  Node pieces{.kind = Kind::interpolation};
  for (Parser inner(text, progress_); !inner.at_end();) {
    add_text(pieces, inner.take_while([](char c) { return c != '$' && c != '`'; }));
    inner.expandable_piece(pieces);
  }
  return simplified(std::move(pieces), Kind::string);
}

// An argument without quotes at its start. It may hold quotes and variables further on.
Node Parser::bare_word() {
  Node pieces{.kind = Kind::interpolation};
  while (!ends_token()) {
    if (is_plain(peek())) {
      add_text(pieces, take_while(is_plain));
    } else if (peek() != '@' && at_string()) {
      quoted_text(pieces);
    } else if (at("`\n") || at("`\r")) {
      break;
    } else {
      expandable_piece(pieces);
    }
  }
  return simplified(std::move(pieces), Kind::word);
}

// At either kind of quote. A doubled quote stands for itself.
void Parser::quoted_text(Node& pieces) {
  const char quote = mark_length('"') > 0 ? '"' : '\'';
  const bool closes = occurs_later(std::string_view(&quote, 1)) || occurs_later("\xE2\x80");
  accept_mark(quote);
  while (closes && !at_end()) {
    add_text(pieces, take_while([quote](char c) { return c != quote && c != '$' && c != '`' && c != '\xE2'; }));
    if (accept_mark(quote)) {
      if (mark_length(quote) == 0) return;
      add_text(pieces, take(mark_length(quote)));
    } else if (quote == '"') {
      expandable_piece(pieces);
    } else {
      add_text(pieces, take(1));
    }
  }
  note_error();
}

// An expansion, an escape or one other byte.
void Parser::expandable_piece(Node& pieces) {
  if (at("$(")) {
    pieces.children.push_back(enclosed(Kind::group, "$("));
  } else if (variable_length() > 0) {
    pieces.children.push_back(variable());
  } else if (accept("`")) {
    escape(pieces);
  } else {
    add_text(pieces, take(1));
  }
}

void Parser::escape(Node& pieces) {
  constexpr std::string_view k_letters = "abefnrtv";
  constexpr std::string_view k_meanings = "\a\b\x1b\f\n\r\t\v";
  if (accept("u{")) {
    const std::string_view digits = take_while(is_alnum);
    std::uint32_t code = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), code, 16);
    std::string character;
    append_utf8(character, code);
    add_text(pieces, character);
    expect("}");
  } else if (const std::size_t letter = k_letters.find(peek()); letter != std::string_view::npos) {
    take(1);
    add_text(pieces, k_meanings.substr(letter, 1));
  } else if (!accept("0")) {
    add_text(pieces, take(1));
  }
}

// Of the $name, $scope:name or ${any name} that starts here, else zero.
std::size_t Parser::variable_length() const {
  constexpr std::size_t k_longest_braced = 1024;
  if (peek() != '$') return 0;
  if (contains("$?^", peek(1))) return 2;
  if (peek(1) == '{') return rest().substr(0, k_longest_braced).find('}') + 1;
  std::size_t length = 1 + name_length(1);
  if (length == 1) return 0;
  if (peek(length) == ':' && name_length(length + 1) > 0) length += 1 + name_length(length + 1);
  return length;
}

Node Parser::variable() {
  std::string_view name = take(variable_length());
  if (!consume_prefix(name, "$")) note_error();
  if (consume_prefix(name, "{")) name.remove_suffix(1);
  return node(Kind::variable, name);
}

void Parser::add_text(Node& pieces, std::string_view text) {
  if (text.empty()) return;
  if (pieces.children.empty() || pieces.children.back().kind != Kind::string) {
    pieces.children.push_back(node(Kind::string));
  }
  pieces.children.back().text += text;
}

}  // namespace riskgate::powershell
