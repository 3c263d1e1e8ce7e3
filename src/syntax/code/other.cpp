// The common ground of Ruby, PHP, C#, Go, Elixir, XML and the like: definitions, chains of calls, and their arguments.
// Any other token is stepped over, so the tree nearly always says that it has errors.
#include "syntax/code/parser.h"

namespace riskgate::code {
namespace {

class OtherParser final : public Parser {
 public:
  using Parser::Parser;

 private:
  bool at_definition() const { return peek().is_any({"def", "func", "fn", "function", "void", "class"}) && at_name(1); }
  bool at_symbol() const { return peek().is(":") && at_name(1) && !peek(1).follows_space; }

  // A definition lasts until the next one.
  Node statement() override {
    if (!at_definition()) return expression();
    advance();
    if (peek(1).is(".")) next_ += 2;
    Node node = make(Kind::function, advance().text, Node(), Node{Kind::block});
    while (!at_end() && !at_definition()) read_into(node.parts[1], [&] { return expression(); });
    return node;
  }

  // key: value, key = value and key => value are pairs.
  Node expression() override {
    Node value = operand();
    const bool is_key = value.is(Kind::name) || value.is(Kind::string) || value.is(Kind::constant);
    if (!is_key || !peek().is_any({":", "=", "=>"})) return value;
    advance();
    return make(Kind::pair, "", std::move(value), nested([&] { return expression(); }));
  }

  Node operand() override {
    Node value = primary();
    while (!value.is(Kind::nothing)) {
      const bool ends_in_name = value.is(Kind::name) || value[value.parts.size() - 1].is(Kind::member);
      if (peek().is("&") && peek(1).is(".")) advance();
      if (peek().is_any({".", "->", "::"}) && at_name(1)) {
        advance();
        add_step(value, make(Kind::member, advance().text));
      } else if (peek().is_any({"(", "[", "{"}) && !peek().starts_line) {
        add_step(value, bracketed(peek().is("(") ? Kind::call : Kind::index, [&] { return statement(); }));
      } else if (accept("do")) {
        Node block{Kind::index};
        while (!at_end() && !accept("end")) read_into(block, [&] { return statement(); });
        add_step(value, std::move(block));
      } else if (ends_in_name && at_bare_argument()) {
        Node call{Kind::call};
        do read_into(call, [&] { return expression(); });
        while (accept(",") && !at_end());
        add_step(value, std::move(call));
      } else {
        break;
      }
    }
    return value;
  }

  // drop_table :users
  bool at_bare_argument() const {
    if (peek().starts_line || at_definition() || peek().is_any({"end", "if", "unless"})) return false;
    return peek().kind == Token::Kind::string || at_name() || (at_symbol() && peek().follows_space);
  }

  Node primary() {
    if (peek().opens()) return bracketed(Kind::list, [&] { return statement(); });
    if (at_symbol() && accept(":")) return make(Kind::constant, advance().text);
    return at_name() && !at_definition() && !peek().is("end") ? name() : literal();
  }
};

}  // namespace

Tree parse_other(Tokens tokens) { return OtherParser(std::move(tokens)).run(); }

}  // namespace riskgate::code
