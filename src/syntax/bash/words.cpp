// Words: quotes, escapes and patterns.
#include <algorithm>

#include "base/text.h"
#include "syntax/bash/grammar.h"

namespace riskgate::bash {
namespace {

// Ends no word and no operand, and starts nothing.
constexpr bool is_plain(char c) { return is_word_char(c) || c == '-' || c == '.' || (c & 0x80) != 0; }

// The last character, unless it is quoted or part of an expansion.
char last_unquoted(const Word& word) {
  if (word.parts.empty()) return '\0';
  const Part& last = word.parts.back();
  return last.kind == Part::Kind::text && !last.quoted && !last.text.empty() ? last.text.back() : '\0';
}

// zsh's (.), (N), (om[1,3]) and the like. The qualifiers that run code, e and +name, are left out.
bool is_glob_qualifier(std::string_view group) {
  constexpr std::string_view k_letters = "()/.@=*%^-+,:#[]0123456789acdhklmnopqrstwxADEFGILMNORSTUWXY";
  const std::size_t plus = group.find('+');
  return group.find_first_not_of(k_letters) == std::string_view::npos &&
         (plus == std::string_view::npos || is_digit(group[plus + 1]));
}

}  // namespace

std::optional<std::string> literal_text(const Word& word) {
  std::string text;
  for (const Part& part : word.parts) {
    if (part.kind != Part::Kind::text) return std::nullopt;
    text += part.text;
  }
  return text;
}

bool Parser::at_word() { return !ends_word(peek()) || at("<(") || at(">(") || zsh_group_length() > 0; }

Word Parser::word() {
  Word result;
  if (at("=(")) substitution(result, Part::Kind::process_input, false);  // zsh
  for (;;) {
    if (!ends_word(peek()) || at("<(") || at(">(")) {
      word_piece(result);
    } else if (peek() != '(' || !pattern_group(result)) {
      return result;
    }
  }
}

// After =~, parentheses and bars belong to the word.
Word Parser::regex_word() {
  Word result;
  while (!ends_word(peek()) || at_any("(|")) {
    if (peek() == '(') {
      bracketed(result, '(', ')');
    } else {
      word_piece(result);
    }
  }
  return result;
}

// Takes at least one character, whatever it is.
void Parser::word_piece(Word& word) {
  const char c = peek();
  if (is_plain(c)) return add_text(word, take_while(is_plain), false);
  if (c == '\'') return single_quoted(word);
  if (c == '"') return double_quoted(word);
  if (c == '$') return dollar(word, false);
  if (c == '`') return backticks(word, false, false);
  if (at("<(")) return substitution(word, Part::Kind::process_input, false);
  if (at(">(")) return substitution(word, Part::Kind::process_output, false);
  if (accept("\\\n")) return;
  const bool escaped = peek(1) != '\0' && accept("\\");
  add_text(word, take(1), escaped);
}

// An extglob such as @(a|b), one of zsh's groups, or a glob qualifier. False when the parenthesis is none of those.
bool Parser::pattern_group(Word& word) {
  const char before = last_unquoted(word);
  const std::size_t length = zsh_group_length();
  if (length > 0 && !word.parts.empty() && !contains("?+@!", before) && ends_word(peek(length)) &&
      is_glob_qualifier(rest().substr(0, length))) {
    take(length);
    return true;
  }
  if (length == 0 && (!contains("*?+@!", before) || peek(1) == ')')) return false;
  bracketed(word, '(', ')');
  return true;
}

// The length of a group such as (a|b) or (.om) that starts here, else zero. One with blanks is more likely a subshell.
std::size_t Parser::zsh_group_length() {
  if (peek() != '(' || peek(1) == ')') return 0;
  std::size_t length = 0;
  std::size_t open = 0;
  do {
    const char c = peek(length++);
    if (c == '(') {
      ++open;
    } else if (c == ')') {
      --open;
    } else if ((ends_word(c) && c != '|') || contains("'\"`$\\", c)) {
      break;
    }
  } while (open > 0);
  count_reread(length);
  return open == 0 && !at_end() ? length : 0;
}

// From an opening bracket to its partner, both included.
void Parser::bracketed(Word& word, char open, char close) {
  std::size_t depth = 0;
  do {
    if (at_end() || peek() == '\n') return note_error();
    if (peek() == open) ++depth;
    if (peek() == close) --depth;
    word_piece(word);
  } while (depth > 0);
}

// A quote that is never closed is read as text, so that the commands after it are still found.
void Parser::single_quoted(Word& word) {
  take(1);
  const std::size_t length = rest().find('\'');
  if (length == std::string_view::npos) {
    note_error();
    return add_text(word, "'", true);
  }
  add_text(word, take(length), true);
  take(1);
}

void Parser::double_quoted(Word& word) {
  if (!occurs_later("\"")) {
    note_error();
    return add_text(word, take(1), true);
  }
  take(1);
  if (peek() == '"') add_text(word, "", true);
  while (!at_end() && peek() != '"') quoted_piece(word, Quoting::double_quotes);
  expect("\"");
}

void Parser::quoted_piece(Word& word, Quoting quoting) {
  const bool in_quotes = quoting == Quoting::double_quotes;
  if (peek() == '$') return dollar(word, true);
  if (peek() == '`') return backticks(word, true, in_quotes);
  if (accept("\\\n")) return;
  if (peek() == '\\') {
    if (contains(in_quotes ? "$`\\\"" : "$`\\", peek(1))) take(1);
    return add_text(word, take(1), true);
  }
  const char closer = in_quotes ? '"' : '$';
  add_text(word, take_while([closer](char c) { return c != '$' && c != '`' && c != '\\' && c != closer; }), true);
}

// Text in which only expansions are special: a heredoc's body, or arithmetic.
Word Parser::expanded_text(std::string_view text) {
  count_reread(text.size());
  Word result;
  Parser inner(text, progress_);
  while (!inner.at_end()) inner.quoted_piece(result, Quoting::heredoc);
  if (result.parts.empty()) add_text(result, "", true);
  return result;
}

void Parser::add_text(Word& word, std::string_view text, bool quoted) {
  const bool extends =
      !word.parts.empty() && word.parts.back().kind == Part::Kind::text && word.parts.back().quoted == quoted;
  (extends ? word.parts.back() : add_part(word, Part::Kind::text, quoted)).text += text;
}

Part& Parser::add_part(Word& word, Part::Kind kind, bool quoted) {
  count_piece();
  Part& part = word.parts.emplace_back();
  part.kind = kind;
  part.quoted = quoted;
  return part;
}

}  // namespace riskgate::bash
