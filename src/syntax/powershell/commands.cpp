// Pipelines, and commands with their arguments.
#include <utility>

#include "base/text.h"
#include "syntax/powershell/grammar.h"

namespace riskgate::powershell {

bool Parser::at_statement_end() const { return at_end() || at_any("\n\r;)}|") || at("&&"); }

Node Parser::chain() {
  Node first = pipeline();
  if (!at("&&") && !at("||")) return first;
  Node result = wrap(Kind::chain, std::move(first));
  while (at("&&") || at("||")) {
    count_command();
    result.children.push_back(node(Kind::word, take(2)));
    skip_lines();
    result.children.push_back(pipeline());
  }
  return result;
}

Node Parser::pipeline() {
  Node first = first_element();
  if (!continues_with("|")) return first;
  Node result = wrap(Kind::pipeline, std::move(first));
  do {
    count_command();
    skip_lines();
    result.children.push_back(command());
  } while (continues_with("|"));
  return result;
}

// Only a pipeline's first element may be an expression or an assignment.
Node Parser::first_element() {
  if (!at_expression()) return command();
  Node value = expression();
  const std::size_t length = peek() == '=' ? 1 : at_any("+-*/%") && peek(1) == '=' ? 2 : at("?\?=") ? 3 : 0;
  if (length > 0) {
    const Level level(*this);
    Node assignment = wrap(Kind::assignment, std::move(value), take(length));
    skip_lines();
    assignment.children.push_back(statement());
    skip_blanks();
    return assignment;
  }
  if (peek(at_any("123456*") ? 1 : 0) != '>') return value;
  Node result = wrap(Kind::redirected, std::move(value));
  while (redirect(result)) skip_blanks();
  return result;
}

Node Parser::command() {
  Node result = node(Kind::command);
  if (peek() == '&' || (peek() == '.' && (ends_token(1) || contains("$\"'", peek(1))))) result.text = take(1);
  skip_blanks();
  if (at_statement_end()) note_error();
  result.children.push_back(argument());
  for (skip_blanks(); !at_statement_end() && peek() != '&'; skip_blanks()) {
    count_piece();
    if (redirect(result)) continue;
    if (at("--%") && ends_token(3)) {
      verbatim_arguments(result);
    } else if (std::optional<Node> named = parameter()) {
      result.children.push_back(std::move(*named));
    } else {
      result.children.push_back(arguments_list());
    }
  }
  return result;
}

// After --% the rest of the line goes to the program, which splits it at blanks outside double quotes.
void Parser::verbatim_arguments(Node& command) {
  take(3);
  std::string text;
  for (bool quoted = false;;) {
    const bool ends = at_end() || at_any("\n\r") || (!quoted && (peek() == '|' || at("&&")));
    if (!text.empty() && (ends || (!quoted && is_space(peek())))) {
      command.children.push_back(node(Kind::string, std::exchange(text, "")));
    }
    if (ends) return;
    const char c = peek();
    take(1);
    if (c == '"') {
      quoted = !quoted;
    } else if (quoted || !is_space(c)) {
      text += c;
    }
  }
}

// False when none starts here.
bool Parser::redirect(Node& owner) {
  std::size_t length = at_any("123456*") ? 1 : 0;
  if (peek() == '<') {
    note_error();  // Reserved.
  } else if (peek(length) != '>') {
    return false;
  }
  length += peek(length + 1) == '>' ? 2 : 1;
  const bool merges = peek(length) == '&' && is_digit(peek(length + 1));
  Node result = node(Kind::redirect, take(merges ? length + 2 : length));
  if (!merges) {
    skip_blanks();
    if (at_statement_end()) note_error();
    result.children.push_back(argument());
  }
  owner.children.push_back(std::move(result));
  return true;
}

std::optional<Node> Parser::parameter() {
  const std::size_t dash = mark_length('-');
  if (dash == 0 || (!is_alpha(peek(dash)) && peek(dash) != '?')) return std::nullopt;
  std::size_t end = dash + 1;
  while (is_word_char(peek(end)) || peek(end) == '-') ++end;
  if (peek(end) != ':' && (!ends_token(end) || peek(end) == ',')) return std::nullopt;
  take(dash);
  Node result = node(Kind::parameter, "-");
  result.text += take(end - dash);
  if (accept(":")) {
    skip_blanks();
    result.children.push_back(arguments_list());
  }
  return result;
}

// One argument, or several with commas between them.
Node Parser::arguments_list() {
  Node first = argument();
  skip_blanks();
  if (peek() != ',') return first;
  Node result = wrap(Kind::array, std::move(first));
  for (; accept(","); skip_blanks()) {
    skip_lines();
    result.children.push_back(argument());
  }
  return result;
}

// As in PowerShell, text right after a quote or a parenthesis is another argument: "$dir"\* is two.
Node Parser::argument() {
  if (peek() == '@' && name_length(1) > 0 && ends_token(1 + name_length(1))) {
    take(1);
    return node(Kind::splat, take(name_length(0)));
  }
  const std::size_t variable = variable_length();
  const bool is_variable = variable > 0 && (ends_token(variable) || contains(".[:", peek(variable)));
  if (is_variable || at_string() || at_any("({") || at("$(") || at("@(") || at("@{")) return accessed(primary());
  return bare_word();
}

}  // namespace riskgate::powershell
