#include "syntax/sql/tokens.h"

#include <algorithm>

#include "base/text.h"

namespace riskgate::sql {
namespace {

bool is_name_char(char c) { return is_word_char(c) || static_cast<unsigned char>(c) >= 0x80; }

std::size_t name_end(std::string_view text, std::size_t start) {
  while (start < text.size() && is_name_char(text[start])) ++start;
  return start;
}

}  // namespace

bool Token::is(std::string_view keywords) const {
  if (kind != Kind::word) return false;
  const char first = to_lower(text.front());
  for (std::size_t at = 0; at + text.size() <= keywords.size(); ++at) {
    if (keywords[at] != first || (at > 0 && keywords[at - 1] != ' ')) continue;
    const std::size_t end = at + text.size();
    if ((end == keywords.size() || keywords[end] == ' ') && equals_ignoring_case(keywords.substr(at, end - at), text)) {
      return true;
    }
  }
  return false;
}

Token Lexer::next() {
  skip_blanks();
  if (rest_.empty()) return {};
  const Token token = next_in_sql();
  at_line_start_ = false;
  at_statement_start_ = token.is(';') || token.kind == Token::Kind::command;
  after_escape_prefix_ = token.text.size() == 1 && token.is("e");
  return token;
}

void Lexer::skip_blanks() {
  while (!rest_.empty()) {
    const char c = rest_.front();
    if (is_space(c)) {
      at_line_start_ = at_line_start_ || c == '\n';
      rest_.remove_prefix(1);
    } else if (is_alnum(c)) {
      return;
    } else if (rest_.starts_with("--") || (c == '#' && language_ != Language::sql)) {
      take(rest_.find('\n'));
    } else if (rest_.starts_with("/*!")) {
      // MySQL runs what is in such a comment.
      take(rest_.find_first_not_of("0123456789", 3));
    } else if (rest_.starts_with("/*")) {
      take_through(2, "*/");
    } else {
      return;
    }
  }
}

std::string_view Lexer::take(std::size_t size) {
  const std::string_view taken = rest_.substr(0, size);
  rest_.remove_prefix(taken.size());
  return taken;
}

std::string_view Lexer::take_through(std::size_t opener_size, std::string_view closer) {
  take(opener_size);
  const std::string_view inside = take(rest_.find(closer));
  ended_early_ = ended_early_ || rest_.empty();
  take(closer.size());
  return inside;
}

std::string_view Lexer::take_quoted(bool has_escapes) {
  const char quote = take(1).front();
  std::size_t end = 0;
  for (; end < rest_.size(); ++end) {
    const bool is_doubled = end + 1 < rest_.size() && rest_[end + 1] == quote;
    if (rest_[end] == quote && !is_doubled) break;
    if (rest_[end] == quote || (has_escapes && rest_[end] == '\\')) ++end;
  }
  const std::string_view inside = take(end);
  ended_early_ = ended_early_ || rest_.empty();
  take(1);
  return inside;
}

bool Lexer::starts_client_command() const {
  const char second = rest_.size() > 1 ? rest_[1] : ' ';
  if (rest_.front() == '\\') return is_alpha(second) || contains("!.?", second);
  if (!at_statement_start_) return false;
  if (contains(".:@", rest_.front())) return is_alpha(second);
  return Token{Token::Kind::word, rest_.substr(0, std::max<std::size_t>(1, name_end(rest_, 0)))}.is("source delimiter");
}

Token Lexer::next_in_sql() {
  if (starts_client_command()) {
    // MySQL's \G ends a statement, and another may follow on the line.
    const bool is_terminator = rest_.starts_with("\\G");
    const std::string_view line = take(is_terminator ? 2 : rest_.find('\n'));
    if (equals_ignoring_case(line.substr(0, 9), "delimiter")) language_ = Language::mysql;
    return {Token::Kind::command, line};
  }
  const bool is_mysql = language_ == Language::mysql;
  switch (rest_.front()) {
    case '\'': return {Token::Kind::string, take_quoted(is_mysql || after_escape_prefix_)};
    case '"': return {is_mysql ? Token::Kind::string : Token::Kind::name, take_quoted(is_mysql)};
    case '`': return {Token::Kind::name, take_quoted(false)};
    case '#': return {Token::Kind::word, take(name_end(rest_, 1))};
    case '$': {
      const std::size_t end = name_end(rest_, 1);
      if (is_mysql || !rest_.substr(end).starts_with('$')) return {Token::Kind::word, take(end)};
      return {Token::Kind::string, take_through(end + 1, rest_.substr(0, end + 1))};
    }
    default: break;
  }
  const Token token = next_plain();
  // SQL Server's batches end at a line that says GO.
  return at_line_start_ && token.is("go") ? Token{Token::Kind::symbol, ";"} : token;
}

Token Lexer::next_plain() {
  const char c = rest_.front();
  if (!is_name_char(c)) return {Token::Kind::symbol, take(1)};
  return {is_digit(c) ? Token::Kind::number : Token::Kind::word, take(name_end(rest_, 0))};
}

}  // namespace riskgate::sql
