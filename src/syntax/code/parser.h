#pragma once

#include <algorithm>
#include <functional>
#include <string_view>
#include <utility>

#include "syntax/code/lexer.h"
#include "syntax/code/tree.h"

namespace riskgate::code {

// What the grammars share: a place among the tokens, recovery, the limit on depth, and operators.
// A rule that meets a token it cannot use leaves it, and the loop around it steps over it as an error. Brackets are
// paired beforehand, so an error never reaches past those that it is in.
class Parser {
 public:
  explicit Parser(Tokens tokens) : tokens_(std::move(tokens.all)), has_errors_(tokens.has_errors) {}
  virtual ~Parser() = default;

  Tree run();

 protected:
  using Kind = Node::Kind;
  using Rule = std::function<Node()>;

  // How tightly operators bind.
  enum Precedence : int { none, either, both, comparison, bits, shift, sum, product, power };

  virtual Node statement() = 0;
  virtual Node expression() = 0;
  // What stands between binary operators.
  virtual Node operand() = 0;
  // The binary operator that is next, in the tree's spelling. It is `size` tokens long.
  virtual std::string_view next_operator(std::size_t& /*size*/) const { return peek().text; }

  template <typename... Parts>
  static Node make(Kind kind, std::string_view text, Parts... parts) {
    Node node{kind, std::string(text), {}};
    node.parts.reserve(sizeof...(parts));
    (node.parts.push_back(std::move(parts)), ...);
    return node;
  }
  static Node returning(Node value) { return make(Kind::block, "", make(Kind::jump, "return", std::move(value))); }
  static void add_step(Node& value, Node step);

  // The end, once the brackets that are being read close.
  const Token& peek(std::size_t ahead = 0) const {
    return next_ + ahead < end_ ? tokens_[next_ + ahead] : tokens_.back();
  }
  bool at_end() const { return next_ >= end_; }
  bool at_name(std::size_t ahead = 0) const { return peek(ahead).kind == Token::Kind::name; }
  // How far ahead the token is that follows this one, or its brackets.
  std::size_t after(std::size_t ahead = 0) const {
    return peek(ahead).opens() ? peek(ahead).partner + 1 - next_ : ahead + 1;
  }
  const Token& advance();
  void skip() { next_ = std::min(next_ + after(), end_); }
  bool accept(std::string_view word);
  void expect(std::string_view word);
  Node error();
  Node name() { return at_name() ? make(Kind::name, advance().text) : error(); }
  bool at_assignment() const;

  // Reads one level deeper. Every cycle of rules goes through here.
  Node nested(const Rule& rule);
  // Adds what the rule reads to the node's parts, and always moves on.
  void read_into(Node& node, const Rule& rule);
  // Reads all that is in the brackets that open here, as the parts of one node.
  Node bracketed(Kind kind, const Rule& rule, std::string_view separator = ",");
  Node binary(int weakest = either);
  // A string, an interpolation or a number. Else `nothing`.
  Node literal();

  std::vector<Token> tokens_;
  std::size_t next_ = 0;
  std::size_t end_ = tokens_.size() - 1;

 private:
  bool has_errors_;
  int depth_ = 0;
};

Tree parse_python(Tokens tokens);
Tree parse_javascript(Tokens tokens);
Tree parse_other(Tokens tokens);

}  // namespace riskgate::code
