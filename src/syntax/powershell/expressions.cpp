// Operators, casts, members and literals.
#include <utility>

#include "base/text.h"
#include "syntax/powershell/grammar.h"

namespace riskgate::powershell {
namespace {

constexpr int k_tightest = 6;

int precedence_of(std::string_view name) {
  if (is_one_of(name, {"?", ":", "??"})) return 0;
  if (is_one_of(name, {"-and", "-or", "-xor", "-band", "-bor", "-bxor"})) return 1;
  if (name == "+" || name == "-") return 3;
  if (is_one_of(name, {"*", "/", "%"})) return 4;
  if (name == "-f") return 5;
  return name == ".." ? k_tightest : 2;
}

std::string operator_name(std::string_view written) {
  if (written.starts_with('\xE2')) return "-" + to_lower(written.substr(3));
  return to_lower(written);
}

}  // namespace

// Anything else at the start of a statement is a command's name.
bool Parser::at_expression() const { return at_operand() || peek() == ','; }

bool Parser::at_operand() const {
  return at_any("([{") || variable_length() > 0 || at("$(") || at("@(") || at("@{") || at_string() ||
         number_length() > 0 || unary_length() > 0;
}

Node Parser::expression(Commas commas) { return operation(0, commas); }

// Operators of that precedence or a tighter one. Takes the blanks after them too.
Node Parser::operation(int precedence, Commas commas) {
  Node left = array(commas);
  int open = -1;  // The precedence of `left`, once it is an operation that was built here.
  for (std::size_t length = operator_length(); length > 0; length = operator_length()) {
    const std::string name = operator_name(rest().substr(0, length));
    const int found = precedence_of(name);
    if (found < precedence) break;
    if (std::exchange(open, found) != found) left = wrap(Kind::operation, std::move(left));
    take(length);
    skip_lines();
    left.children.push_back(node(Kind::word, name));
    left.children.push_back(operation(found + 1, commas));
  }
  return left;
}

// Of the binary operator that starts here, else zero.
std::size_t Parser::operator_length() const {
  if (at("?\?=") || at("*>") || peek(1) == '=') return 0;
  if (at("..") || at("??")) return 2;
  if (at_any("+*/%?:")) return 1;
  std::size_t length = mark_length('-');
  while (length > 0 && is_alpha(peek(length))) ++length;
  return length;
}

std::size_t Parser::unary_length() const {
  if (at("++") || at("--")) return 2;
  if (at_any("!+")) return 1;
  if (mark_length('-') == 0) return 0;
  const std::size_t length = operator_length();
  return is_one_of(operator_name(rest().substr(0, length)), {"-", "-not", "-bnot", "-join", "-split"}) ? length : 0;
}

Node Parser::array(Commas commas) {
  Node first = unary();
  skip_blanks();
  if (commas == Commas::separate || peek() != ',') return first;
  Node result = wrap(Kind::array, std::move(first));
  for (; accept(","); skip_blanks()) {
    skip_lines();
    result.children.push_back(unary());
  }
  return result;
}

Node Parser::unary() {
  if (const std::size_t length = peek() == ',' ? 1 : unary_length(); length > 0) {
    const Level level(*this);
    const std::string name = operator_name(take(length));
    skip_lines();
    return name == "," ? wrap(Kind::array, unary()) : wrap(Kind::unary, unary(), name);
  }
  if (peek() != '[') {
    Node value = accessed(primary());
    return at("++") || at("--") ? wrap(Kind::unary, std::move(value), take(2)) : std::move(value);
  }
  const Level level(*this);
  Node name = type();
  if (at("::") || peek() == '.') return accessed(std::move(name));
  skip_blanks();
  if (!at_operand()) return name;
  Node cast = wrap(Kind::cast, std::move(name));
  cast.children.push_back(unary());
  return cast;
}

Node Parser::type() {
  take(1);
  std::size_t depth = 0;
  const auto in_name = [&depth](char c) {
    if (c == '[') ++depth;
    return c == ']' ? depth-- > 0 : is_word_char(c) || contains("[.,+` ", c);
  };
  Node result = node(Kind::type, trim(take_while(in_name)));
  if (peek() == '(') call_arguments(result);
  expect("]");
  return result;
}

Node Parser::primary() {
  if (at("@{")) return table();
  if (at("$(") || at("@(")) return enclosed(Kind::group, rest().substr(0, 2));
  if (peek() == '(') return enclosed(Kind::group, "(");
  if (peek() == '{') return block();
  if (variable_length() > 0) return variable();
  if (at_string()) return string();
  if (number_length() == 0) note_error();
  return node(Kind::word, take(number_length()));
}

Node Parser::table() {
  const Level level(*this);
  Node result = node(Kind::table);
  take(2);
  while (at_next_entry()) {
    result.children.push_back(at_operand() ? unary() : node(Kind::word, take(name_length(0))));
    const bool has_value = continues_with("=");
    skip_lines();
    result.children.push_back(has_value ? statement() : node(Kind::string));
    if (!has_value) break;
  }
  expect("}");
  return result;
}

// The members, calls and indexes that follow the object with no blank before them.
Node Parser::accessed(Node object) {
  if (!at_any("?[:.")) return object;
  Node result = wrap(Kind::access, std::move(object));
  for (;;) {
    if (at("?.") || at("?[")) take(1);
    if (accept("[")) {
      const Level level(*this);
      skip_lines();
      result.children.push_back(wrap(Kind::index, expression()));
      if (!continues_with("]")) note_error();
    } else if (accept("::") || (peek(1) != '.' && !contains("\\/* ", peek(1)) && accept("."))) {
      result.children.push_back(member());
    } else {
      return result.children.size() > 1 ? std::move(result) : std::move(result.children.front());
    }
  }
}

Node Parser::member() {
  skip_lines();
  const std::size_t length = name_length(0);
  Node result = wrap(Kind::member, length > 0 ? node(Kind::word, take(length)) : primary());
  if (at_any("({")) result.kind = Kind::method;
  if (peek() == '(') {
    call_arguments(result);
  } else if (peek() == '{') {
    result.children.push_back(primary());  // .Where{...}
  }
  return result;
}

// Of a method, or of an attribute, whose arguments may have names.
void Parser::call_arguments(Node& call) {
  const Level level(*this);
  take(1);
  if (continues_with(")")) return;
  do {
    skip_lines();
    if (call.kind == Kind::type && is_alpha(peek())) {
      take(name_length(0));
      if (!continues_with("=")) continue;
      skip_lines();
    }
    call.children.push_back(expression(Commas::separate));
  } while (continues_with(","));
  if (!continues_with(")")) note_error();
}

}  // namespace riskgate::powershell
