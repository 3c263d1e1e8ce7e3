#include "syntax/code/parser.h"

#include "base/text.h"

namespace riskgate::code {
namespace {

constexpr int k_deepest_rule = 150;

}  // namespace

const Node& Node::operator[](std::size_t place) const {
  static const Node k_nothing;
  return place < parts.size() ? parts[place] : k_nothing;
}

Tree parse(Language language, std::string_view text) {
  Tokens tokens = tokenize(language, text.substr(0, k_largest_text));
  if (text.size() > k_largest_text) tokens.has_errors = true;
  if (language == Language::python) return parse_python(std::move(tokens));
  return language == Language::javascript ? parse_javascript(std::move(tokens)) : parse_other(std::move(tokens));
}

Tree Parser::run() {
  Node root{Kind::block};
  while (!at_end()) read_into(root, [&] { return statement(); });
  return {std::move(root), has_errors_};
}

void Parser::add_step(Node& value, Node step) {
  if (!value.is(Kind::chain)) value = make(Kind::chain, "", std::move(value));
  value.parts.push_back(std::move(step));
}

const Token& Parser::advance() {
  const Token& token = peek();
  if (!at_end()) ++next_;
  return token;
}

bool Parser::accept(std::string_view word) {
  if (!peek().is(word)) return false;
  advance();
  return true;
}

void Parser::expect(std::string_view word) {
  if (!accept(word)) error();
}

Node Parser::error() {
  has_errors_ = true;
  return {};
}

bool Parser::at_assignment() const {
  const Token& sign = peek();
  return sign.kind == Token::Kind::sign && sign.text.ends_with('=') &&
         !sign.is_any({"==", "===", "!=", "!==", "<=", ">="});
}

Node Parser::nested(const Rule& rule) {
  if (depth_ == k_deepest_rule) return error();
  ++depth_;
  Node node = rule();
  --depth_;
  return node;
}

void Parser::read_into(Node& node, const Rule& rule) {
  const std::size_t start = next_;
  Node part = nested(rule);
  if (next_ > start) return node.parts.push_back(std::move(part));
  error();
  advance();
}

Node Parser::bracketed(Kind kind, const Rule& rule, std::string_view separator) {
  if (!peek().opens()) return error();
  const std::size_t outer_end = end_;
  const std::size_t close = std::min(advance().partner, end_);
  end_ = close;
  Node node{kind};
  while (!at_end()) {
    // [, a] leaves its first item out.
    if (peek().is(",")) {
      node.parts.emplace_back();
    } else {
      read_into(node, rule);
    }
    if (!accept(",") && !separator.empty() && !at_end()) expect(separator);
  }
  end_ = outer_end;
  advance();
  return node;
}

Node Parser::binary(int weakest) {
  const auto precedence_of = [](std::string_view sign) {
    if (is_one_of(sign, {"||", "??"})) return either;
    if (sign == "&&") return both;
    if (is_one_of(sign,
                  {"==", "!=", "===", "!==", "<", ">", "<=", ">=", "in", "not in", "is", "is not", "instanceof"})) {
      return comparison;
    }
    if (is_one_of(sign, {"|", "&", "^"})) return bits;
    if (is_one_of(sign, {"<<", ">>", ">>>"})) return shift;
    if (is_one_of(sign, {"+", "-"})) return sum;
    if (is_one_of(sign, {"*", "/", "//", "%", "@"})) return product;
    return sign == "**" ? power : none;
  };
  Node value = nested([&] { return operand(); });
  while (!at_end() && peek().kind != Token::Kind::string) {
    std::size_t size = 1;
    const std::string_view sign = next_operator(size);
    const int precedence = precedence_of(sign);
    if (precedence < weakest) break;
    next_ += size;
    add_step(value, make(Kind::binary, sign, binary(precedence + 1)));
  }
  return value;
}

Node Parser::literal() {
  if (peek().kind == Token::Kind::string) return make(Kind::string, advance().text);
  if (peek().kind == Token::Kind::number) return make(Kind::number, advance().text);
  if (!peek().is("`")) return {};
  if (!peek().opens()) {
    // A stray one. The callers' loops would meet it again for ever.
    advance();
    return error();
  }
  const Rule piece = [&] {
    if (!peek().is("(")) return literal();
    return bracketed(Kind::block, [&] { return expression(); });
  };
  return bracketed(Kind::interpolation, piece, "");
}

}  // namespace riskgate::code
