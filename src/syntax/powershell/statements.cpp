// Lists of statements, and the statements that start with a keyword.
#include <utility>

#include "base/text.h"
#include "syntax/powershell/grammar.h"

namespace riskgate::powershell {

std::vector<Node> Parser::script() { return statements('\0'); }

// Ends at the closer of any open list, so that one missing bracket does not swallow the rest.
std::vector<Node> Parser::statements(char closer) {
  awaited_.push_back(closer);
  std::vector<Node> list;
  for (skip_lines(); !at_end() && !contains(awaited_, peek()); skip_lines()) {
    if (accept(";")) continue;
    count_command();
    const std::size_t start = position_;
    if (!at_statement_end()) list.push_back(statement());
    if (position_ == start) {
      note_error();
      list.push_back(node(Kind::unparsed, take(1)));
    }
  }
  awaited_.pop_back();
  return list;
}

// The statements between the opener, which is next, and its partner.
Node Parser::enclosed(Kind kind, std::string_view opener) {
  const Level level(*this);
  Node result = node(kind, opener);
  if (!accept(opener)) {
    note_error();
    return result;
  }
  const std::string_view closer = opener == "{" ? "}" : ")";
  result.children = statements(closer.front());
  expect(closer);
  return result;
}

Node Parser::block() {
  const std::size_t start = position_;
  Node result = enclosed(Kind::block, "{");
  count_reread(position_ - start);
  if (progress_.limit.empty()) result.text = since(start);
  return result;
}

// Passes over what separates the entries of a table or a switch, and says whether another follows.
bool Parser::at_next_entry() {
  do {
    skip_lines();
  } while (accept(";"));
  return !at_statement_end();
}

Node Parser::statement() {
  if (peek() == ':' && is_alpha(peek(1))) {
    take(1 + name_length(1));  // A loop's label.
    skip_lines();
  }
  if (std::optional<Node> found = keyword_statement()) return std::move(*found);
  Node result = chain();
  // An attribute needs nothing between it and what it describes.
  if (result.kind == Kind::type || (!at("&&") && accept("&"))) return result;
  if (!at_statement_end()) note_error();
  return result;
}

std::optional<Node> Parser::keyword_statement() {
  const std::string word = keyword();
  if (word.empty()) return std::nullopt;
  const std::size_t start = position_;
  take(word.size());
  skip_blanks();
  if (is_one_of(word, {"return", "throw", "exit", "break", "continue"})) {
    const Level level(*this);
    const bool has_label = (word == "break" || word == "continue") && name_length(0) > 0;
    if (has_label) return wrap(Kind::jump, node(Kind::word, take(name_length(0))), word);
    skip_blanks();
    return at_statement_end() ? node(Kind::jump, word) : wrap(Kind::jump, chain(), word);
  }
  skip_lines();
  if (word == "if") return if_statement();
  if (word == "foreach" && peek() == '(') return foreach_statement();
  if (word == "while" || word == "for" || word == "do") return loop_statement(word);
  if (word == "switch") return switch_statement();
  if (word == "try") return try_statement();
  if (word == "function" || word == "filter") return function_statement();
  if (word == "param" && peek() == '(') return parameters();
  if (word == "class" || word == "enum" || word == "trap") return type_definition(word == "enum");
  if (is_one_of(word, {"begin", "process", "end", "clean", "dynamicparam"}) && peek() == '{') return body();
  count_reread(position_ - start);
  position_ = start;
  return std::nullopt;
}

Node Parser::header() {
  skip_lines();
  return enclosed(Kind::group, "(");
}

Node Parser::body() {
  skip_lines();
  return enclosed(Kind::group, "{");
}

Node Parser::if_statement() {
  Node result = node(Kind::branches);
  do {
    result.children.push_back(header());
    result.children.push_back(body());
  } while (continues_with("elseif"));
  if (continues_with("else")) result.children.push_back(body());
  return result;
}

Node Parser::foreach_statement() {
  const Level level(*this);
  expect("(");
  skip_lines();
  Node result = node(Kind::for_each, variable().text);
  if (!continues_with("in")) note_error();
  result.children.push_back(node(Kind::group, "("));
  result.children.back().children = statements(')');
  expect(")");
  result.children.push_back(body());
  return result;
}

Node Parser::loop_statement(std::string_view word) {
  Node result = wrap(Kind::loop, word == "do" ? body() : header(), word);
  if (word != "do") {
    result.children.push_back(body());
  } else if (const bool is_while = continues_with("while"); is_while || continues_with("until")) {
    if (!is_while) result.text = "until";
    result.children.push_back(header());
  } else {
    note_error();
  }
  return result;
}

Node Parser::switch_statement() {
  const Level level(*this);
  std::string flags;
  for (; accept_mark('-'); skip_blanks()) flags += take(name_length(0));
  Node result = wrap(Kind::choice, argument(), flags);
  const bool has_body = continues_with("{");
  while (has_body && at_next_entry()) {
    const std::size_t start = position_;
    result.children.push_back(argument());
    result.children.push_back(body());
    if (position_ == start) break;
  }
  expect("}");
  return result;
}

Node Parser::try_statement() {
  Node result = wrap(Kind::attempt, body());
  while (continues_with("catch")) {
    for (skip_lines(); peek() == '[' || accept(","); skip_lines()) {
      if (peek() == '[') type();
    }
    result.children.push_back(body());
  }
  if (continues_with("finally")) {
    result.text = "finally";
    result.children.push_back(body());
  }
  return result;
}

Node Parser::function_statement() {
  Node result = node(Kind::function, bare_word().text);
  skip_lines();
  const std::size_t start = position_;
  std::optional<Node> declared;
  if (peek() == '(') declared = parameters();
  const std::string opening = "{param" + std::string(since(start));
  skip_lines();
  Node& code = result.children.emplace_back(block());
  if (declared) {
    code.children.insert(code.children.begin(), std::move(*declared));
    code.text.replace(0, 1, opening);
  }
  return result;
}

// Keeps the code in a class or a trap, and passes over names and types.
Node Parser::type_definition(bool is_enum) {
  const Level level(*this);
  Node result = node(Kind::definition);
  const bool is_trap = at_any("[{");
  take_while([](char c) { return is_word_char(c) || is_space(c) || contains(":,.[]", c); });
  if (is_trap) return wrap(Kind::definition, body(), "trap");
  expect("{");
  for (skip_lines(); !at_end() && peek() != '}'; skip_lines()) {
    if (accept(";") || accept(":") || !take(name_length(0)).empty() || (is_enum && accept("="))) continue;
    if (peek() == '(') {
      result.children.push_back(parameters());
    } else if (peek() == '{') {
      result.children.push_back(body());
    } else if (peek() == '[') {
      result.children.push_back(type());
    } else if (at_expression()) {
      result.children.push_back(first_element());
    } else {
      break;
    }
  }
  expect("}");
  return result;
}

Node Parser::parameters() {
  const Level level(*this);
  Node result = node(Kind::parameters);
  expect("(");
  do {
    for (skip_lines(); peek() == '['; skip_lines()) result.children.push_back(type());
    if (variable_length() == 0) break;
    Node declared = variable();
    if (continues_with("=")) {
      skip_lines();
      declared.children.push_back(expression(Commas::separate));
    }
    result.children.push_back(std::move(declared));
  } while (continues_with(","));
  if (!continues_with(")")) note_error();
  return result;
}

}  // namespace riskgate::powershell
