#include "syntax/sql/grammar.h"

#include "base/text.h"
#include "syntax/sql/operations.h"

namespace riskgate::sql {

bool take_statement(Lexer& lexer, std::vector<Token>& tokens) {
  constexpr std::size_t k_kept_of_insert = 64;
  tokens.clear();
  int blocks = 0;
  bool is_insert = false;
  for (Token token = lexer.next(); token.kind != Token::Kind::end; token = lexer.next()) {
    if (token.is(';') && blocks <= 0) return true;
    // The rows of a large INSERT tell nothing.
    if (is_insert && tokens.size() > k_kept_of_insert && token.kind != Token::Kind::word &&
        token.kind != Token::Kind::command) {
      continue;
    }
    if (tokens.empty()) is_insert = token.is("insert");
    const bool follows_end = blocks > 0 && tokens.back().is("end");
    tokens.push_back(token);
    if (token.kind == Token::Kind::command) return true;
    if (blocks == 0) {
      blocks = token.is("begin") && defines_routine(Tokens(tokens)) ? 1 : 0;
    } else if (follows_end ? token.is("if loop while repeat") : token.is("begin case")) {
      ++blocks;
    } else if (token.is("end") && --blocks == 0) {
      const Token after = Lexer(lexer).next();
      if (!after.is("if loop while repeat")) return true;
      lexer.next();
      blocks = 1;
    }
  }
  return !tokens.empty();
}

bool defines_routine(const Tokens& tokens) {
  if (!tokens[0].is("create alter")) return false;
  for (std::size_t at = 1; at < 10 && !tokens[at].is("table index view ("); ++at) {
    if (tokens[at].is("function procedure proc trigger rule policy event publication macro")) return true;
  }
  return false;
}

std::string take_name(const Tokens& tokens, std::size_t& at) {
  constexpr std::size_t k_longest_object_name = 128;
  // Some of these words are verbs too, so without a bound a run of them would be read once for each.
  constexpr std::size_t k_most_keywords = 8;
  constexpr std::string_view k_keywords =
      "if not exists only table from into concurrently ignore low_priority or replace";
  for (const std::size_t end = at + k_most_keywords; at < end && tokens[at].is(k_keywords);) ++at;
  std::string name;
  while (name.size() < k_longest_object_name) {
    if (tokens[at].is('[') || tokens[at].is('%')) ++at;
    if (tokens[at].kind != Token::Kind::symbol) name += tokens[at++].text.substr(0, k_longest_object_name);
    if (tokens[at].is(']')) ++at;
    if (!tokens[at].is('.')) break;
    name += tokens[at++].text;
  }
  return name.empty() ? "a table" : name;
}

bool looks_like_sql(std::string_view text) {
  Lexer lexer(text, Language::sql);
  const Token first = lexer.next();
  const Token second = lexer.next();
  if (first.is("drop alter create rename")) {
    return second.is("table database schema column index unique view type temp temporary or extension user role owned");
  }
  if (first.is("delete insert")) return second.is("from into");
  if (first.is("truncate")) return second.is("table") || first.text == "TRUNCATE" || lexer.next().text.size() < 2;
  if (!first.is("update")) return (first.is("with do begin set pragma") && is_upper(first.text.back()));
  for (int words = 0; words < 6; ++words) {
    if (lexer.next().is("set")) return true;
  }
  return false;
}

}  // namespace riskgate::sql
