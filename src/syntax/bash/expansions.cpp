// What starts with a dollar or a backtick: parameters, substitutions and arithmetic.
#include <algorithm>
#include <array>
#include <utility>

#include "base/text.h"
#include "syntax/bash/grammar.h"

namespace riskgate::bash {
namespace {

constexpr std::string_view k_special_parameters = "@*#?-$!";

// Longest first.
constexpr auto k_operations =
    std::to_array<std::string_view>({":-", ":=", ":?", ":+", "##", "%%", "//", "/#", "/%", "^^", ",,",
                                     "-",  "=",  "?",  "+",  "#",  "%",  "/",  "^",  ",",  ":",  "@"});

// Where the quote that opens the text closes, or npos.
std::size_t closing_quote(std::string_view text) {
  for (std::size_t i = 1; i < text.size(); ++i) {
    if (text[i] == text.front()) return i;
    if (text[i] == '\\') ++i;
  }
  return std::string_view::npos;
}

}  // namespace

void Parser::dollar(Word& word, bool quoted) {
  const char next = peek(1);
  if (next == '(' && peek(2) != '(') return substitution(word, Part::Kind::command, quoted);
  const Level level(*this);
  const bool braced = next == '{' && occurs_later("}");
  take(1);
  if (std::optional<Word> expression = arithmetic()) {
    add_part(word, Part::Kind::arithmetic, quoted).operands.push_back(std::move(*expression));
  } else if (next == '(') {
    --position_;
    substitution(word, Part::Kind::command, quoted);
  } else if (next == '[' && closing_offset(0) != std::string_view::npos) {
    add_part(word, Part::Kind::arithmetic, quoted).operands.push_back(subscript());
  } else if (braced && (accept("{ ") || accept("{|") || accept("{\n"))) {
    add_part(word, Part::Kind::command, quoted).body = nested_list(k_brace);
    expect("}");
  } else if (braced) {
    braced_parameter(add_part(word, Part::Kind::parameter, quoted));
  } else if (is_digit(next) || contains(k_special_parameters, next)) {
    add_part(word, Part::Kind::parameter, quoted).text = take(1);
  } else if (is_word_char(next)) {
    add_part(word, Part::Kind::parameter, quoted).text = take_while(is_word_char);
  } else if (next == '\'' && !quoted) {
    ansi_c_quoted(word);
  } else if (next != '"' || quoted) {
    if (next == '{') note_error();
    add_text(word, "$", quoted);
  }
}

void Parser::ansi_c_quoted(Word& word) {
  const std::size_t end = closing_quote(rest());
  if (end == std::string_view::npos) {
    count_reread(rest().size());
    note_error();
    return add_text(word, take(1), true);
  }
  take(1);
  add_text(word, decode_ansi_c(take(end - 1)), true);
  take(1);
}

// At $(, <(, >( or =(.
void Parser::substitution(Word& word, Part::Kind kind, bool quoted) {
  take(2);
  add_part(word, kind, quoted).body = nested_list(k_parenthesis);
  expect(")");
}

// A list inside a word. What is open outside it, heredocs included, waits until it ends.
std::vector<Command> Parser::nested_list(unsigned closers) {
  Parser inner(text_, progress_);
  inner.position_ = position_;
  inner.in_substitution_ = true;
  std::vector<Command> commands = inner.list(closers);
  if (!inner.heredocs_.empty()) note_error();
  position_ = inner.position_;
  return commands;
}

void Parser::backticks(Word& word, bool quoted, bool in_double_quotes) {
  const std::size_t end = closing_quote(rest());
  count_reread(std::min(end, rest().size()));
  if (end == std::string_view::npos) {
    note_error();
    return add_text(word, take(1), true);
  }
  const std::string_view written = take(end + 1);
  std::string source;
  for (std::size_t i = 1; i + 1 < written.size(); ++i) {
    if (written[i] == '\\' && contains(in_double_quotes ? "$`\\\"" : "$`\\", written[i + 1])) ++i;
    source += written[i];
  }
  add_part(word, Part::Kind::command, quoted).body = Parser(source, progress_).script();
}

// Looks ahead for the partner of the ( or [ at that offset. npos when it has none.
std::size_t Parser::closing_offset(std::size_t open_offset) {
  const char open = peek(open_offset);
  const char close = open == '(' ? ')' : ']';
  std::size_t depth = 0;
  char quote = '\0';
  for (std::size_t i = open_offset;; ++i) {
    const char c = peek(i);
    if (c == '\\' && quote != '\'') {
      ++i;
    } else if (c == '\0' || (c == '\n' && open == '[')) {
      count_reread(i);
      return std::string_view::npos;
    } else if (quote != '\0') {
      if (c == quote) quote = '\0';
    } else if (c == '\'' || c == '"') {
      quote = c;
    } else if (c == open) {
      ++depth;
    } else if (c == close && --depth == 0) {
      count_reread(i);
      return i;
    }
  }
}

// Takes ((...)), unless it turns out to be two subshells, as in ((a) | b).
std::optional<Word> Parser::arithmetic() {
  if (!at("((")) return std::nullopt;
  const std::size_t end = closing_offset(1);
  if (end == std::string_view::npos || peek(end + 1) != ')') return std::nullopt;
  const std::string_view written = take(end + 2);
  return written.empty() ? Word() : expanded_text(written.substr(2, end - 2));
}

// At the brace of ${...}.
void Parser::braced_parameter(Part& part) {
  take(1);
  std::string prefix = parameter_prefix();
  if (at("${") || at("$(") || peek() == '"') {
    word_piece(part.operands.emplace_back());  // zsh expands what another expansion gives.
    prefix = "flags";
  } else {
    part.text = at_any(k_special_parameters) ? take(1) : take_while(is_word_char);
  }
  if (peek() == '[') part.index.push_back(subscript());
  if (peek() != '}') parameter_operation(part);
  if (!prefix.empty()) part.operation = std::move(prefix);
  expect("}");
}

// The operation that stands before the name, if any. All of zsh's are "flags".
std::string Parser::parameter_prefix() {
  if (at_any("#!") && peek(1) != '}' && peek(1) != ':') return take(1) == "#" ? "length" : "indirect";
  const std::size_t start = position_;
  if (accept("(")) {
    take_while([](char c) { return c != ')' && c != '}'; });
    expect(")");
  }
  take_while([](char c) { return contains("=~^+", c); });
  return position_ == start ? "" : "flags";
}

void Parser::parameter_operation(Part& part) {
  const auto found = std::find_if(k_operations.begin(), k_operations.end(), [&](auto token) { return at(token); });
  part.operation = found == k_operations.end() ? "unknown" : take(found->size());
  const bool has_two_operands = part.operation.starts_with('/') || part.operation == ":";
  if (has_two_operands) {
    const std::string divider = part.operation.substr(0, 1);
    part.operands.push_back(operand(divider + "}", false));
    if (!accept(divider)) return;
  }
  // A pattern stays a pattern inside double quotes.
  const bool is_value = part.operation.find_first_of("-=?+") != std::string::npos;
  part.operands.push_back(operand("}", part.quoted && is_value));
}

Word Parser::operand(std::string_view stops, bool quoted) {
  Word result;
  while (!at_end() && !at_any(stops)) {
    if (!quoted || peek() == '"') {
      word_piece(result);
    } else if (at("\\}")) {
      add_text(result, take(2).substr(1), true);
    } else if (at_any("$`\\")) {
      quoted_piece(result, Quoting::double_quotes);
    } else {
      add_text(result, take(1), true);
    }
  }
  return result;
}

// What stands in [...].
Word Parser::subscript() {
  Word result;
  take(1);
  for (std::size_t depth = 0; !at_end() && peek() != '\n' && (depth > 0 || peek() != ']'); word_piece(result)) {
    if (peek() == '[') ++depth;
    if (peek() == ']') --depth;
  }
  expect("]");
  return result;
}

}  // namespace riskgate::bash
