// Python 3's grammar.
#include "syntax/code/parser.h"

namespace riskgate::code {
namespace {

class PythonParser final : public Parser {
 public:
  using Parser::Parser;

 private:
  Node statement() override {
    if (peek().is("async") && at_name(1)) advance();
    const std::size_t indent = peek().indent;
    if (accept("if")) return branch(indent);
    if (accept("while")) return loop(indent);
    if (accept("for")) return each(indent);
    if (accept("try")) return attempt(indent);
    if (accept("with")) return with(indent);
    if (peek().is_any({"def", "class", "@"})) return definition(indent);
    if (at_match()) return match(indent);
    Node simple = simple_statement();
    if (!accept(";") && !peek().is("\n") && !at_end()) error();
    accept("\n");
    return simple;
  }

  // From the colon on: the rest of the line, or the lines that are indented further.
  Node suite(std::size_t indent, const Rule& rule = nullptr) {
    expect(":");
    const bool is_indented = accept("\n");
    Node block{Kind::block};
    while (!at_end() && (!peek().starts_line || (is_indented && peek().indent > indent))) {
      read_into(
          block, rule ? rule : [&] { return statement(); });
    }
    if (block.parts.empty()) error();
    return block;
  }

  bool accept_clause(std::string_view word, std::size_t indent) { return peek().indent == indent && accept(word); }
  Node clause(std::string_view word, std::size_t indent) {
    return accept_clause(word, indent) ? suite(indent) : Node();
  }

  Node branch(std::size_t indent) {
    Node node = make(Kind::branch, "", expression());
    node.parts.push_back(suite(indent));
    node.parts.push_back(accept_clause("elif", indent) ? nested([&] { return branch(indent); })
                                                       : clause("else", indent));
    return node;
  }

  Node loop(std::size_t indent) {
    Node node = make(Kind::loop, "", expression());
    node.parts.push_back(suite(indent));
    node.parts.push_back(clause("else", indent));
    return node;
  }

  Node loop_target() {
    Node target = tuple([&] { return starred([&] { return binary(bits); }); });
    expect("in");
    return target;
  }

  Node each(std::size_t indent) {
    Node target = loop_target();
    Node node = make(Kind::each, "", expressions());
    node.parts.push_back(suite(indent));
    node.parts.push_back(clause("else", indent));
    node.parts.push_back(std::move(target));
    return node;
  }

  Node attempt(std::size_t indent) {
    Node node = make(Kind::attempt, "", suite(indent), Node{Kind::list});
    while (accept_clause("except", indent)) {
      accept("*");
      Node caught = peek().is(":") ? Node() : binary();
      Node target = accept("as") ? name() : Node();
      node.parts[1].parts.push_back(
          make(Kind::handler, "", std::move(caught), suite(indent), Node(), std::move(target)));
    }
    node.parts.push_back(clause("else", indent));
    node.parts.push_back(clause("finally", indent));
    return node;
  }

  Node with(std::size_t indent) {
    Node managers = expressions();
    if (!managers.is(Kind::list)) managers = make(Kind::list, "", std::move(managers));
    return make(Kind::with, "", std::move(managers), suite(indent));
  }

  // `match` is also an ordinary name.
  bool at_match() const {
    if (!peek().is("match") || !peek().starts_line) return false;
    std::size_t ahead = 1;
    while (!peek(ahead).starts_line) ++ahead;
    return ahead > 2 && peek(ahead - 2).is(":") && peek(ahead).is("case");
  }

  Node match(std::size_t indent) {
    advance();
    Node subject = expressions();
    Node node = suite(indent, [&] {
      const std::size_t case_indent = peek().indent;
      expect("case");
      Node pattern = tuple([&] { return starred([&] { return binary(); }); });
      Node target = accept("as") ? name() : Node();
      Node guard = accept("if") ? expression() : Node();
      return make(Kind::handler, "", std::move(pattern), suite(case_indent), std::move(guard), std::move(target));
    });
    node.kind = Kind::select;
    node.parts.insert(node.parts.begin(), std::move(subject));
    return node;
  }

  // A decorated definition is followed by a unary @ of a list: its name, and the decorators.
  Node definition(std::size_t indent) {
    Node decorators{Kind::list};
    while (accept("@")) {
      decorators.parts.push_back(expression());
      expect("\n");
    }
    accept("async");
    const bool is_async = next_ > 0 && tokens_[next_ - 1].is("async");
    const bool is_class = accept("class");
    if (!is_class) expect("def");
    const Node target = name();
    if (peek().is("[")) skip();
    Node inputs{Kind::list};
    if (peek().is("(")) inputs = bracketed(Kind::list, [&] { return is_class ? argument() : parameter(true); });
    if (accept("->")) expression();
    const bool outer_yields = std::exchange(yields_, false);
    Node value = make(is_class ? Kind::class_ : Kind::function, target.text, std::move(inputs), suite(indent));
    if (std::exchange(yields_, outer_yields) || is_async) value.kind = Kind::coroutine;
    Node node = make(Kind::assign, "=", target, std::move(value));
    if (decorators.parts.empty()) return node;
    decorators.parts.insert(decorators.parts.begin(), target);
    return make(Kind::block, "", std::move(node), make(Kind::unary, "@", std::move(decorators)));
  }

  // The marks * and / alone give `nothing`.
  Node parameter(bool may_have_type) {
    if (accept("/") || (!at_name(1) && accept("*"))) return {};
    Node target = starred([&] { return name(); });
    if (may_have_type && accept(":")) starred([&] { return expression(); });
    return accept("=") ? make(Kind::assign, "=", std::move(target), expression()) : std::move(target);
  }

  Node simple_statement() {
    if (accept("pass")) return {};
    if (peek().is_any({"break", "continue"})) return make(Kind::jump, advance().text);
    if (accept("return")) return make(Kind::jump, "return", at_expression() ? expressions() : Node());
    if (accept("raise")) {
      Node raised = make(Kind::block, "", at_expression() ? expression() : Node());
      if (accept("from")) raised.parts.push_back(expression());
      return make(Kind::jump, "throw", std::move(raised));
    }
    if (accept("assert")) {
      Node test = expression();
      if (!accept(",")) return test;
      return make(Kind::branch, "", std::move(test), Node(), make(Kind::jump, "assert", expression()));
    }
    if (accept("del")) return make(Kind::unary, "del", expressions());
    if (peek().is_any({"global", "nonlocal"})) {
      Node node = make(Kind::declare, advance().text);
      do node.parts.push_back(name());
      while (accept(","));
      return node;
    }
    if (accept("import")) {
      Node imports{Kind::block};
      do imports.parts.push_back(import());
      while (accept(","));
      return imports;
    }
    if (accept("from")) return import_from();
    if (peek().is("type") && at_name(1)) advance();
    return assignment();
  }

  Node assignment() {
    Node target = expressions();
    if (accept(":")) {
      expression();
      if (!at_assignment()) return {};
    }
    if (!at_assignment()) return target;
    const std::string& sign = advance().text;
    return make(Kind::assign, sign, std::move(target), nested([&] { return assignment(); }));
  }

  std::string module_name() {
    std::string module;
    while (peek().is_any({".", "..."}) ||
           (at_name() && !peek().is("import") && (module.empty() || module.back() == '.'))) {
      module += advance().text;
    }
    return module;
  }

  Node import() {
    const std::string module = module_name();
    if (accept("as")) return make(Kind::assign, "=", name(), make(Kind::import, module));
    const Node first = make(Kind::name, module.substr(0, module.find('.')));
    return make(Kind::assign, "=", first, make(Kind::import, module, first));
  }

  Node import_from() {
    Node module = make(Kind::import, module_name());
    expect("import");
    const Rule entry = [&] {
      if (accept("*")) return make(Kind::spread, "*");
      const Node key = name();
      return make(Kind::pair, "", make(Kind::string, key.text), accept("as") ? name() : key);
    };
    Node names = peek().is("(") ? bracketed(Kind::record, entry) : make(Kind::record, "", entry());
    while (accept(",")) names.parts.push_back(entry());
    return make(Kind::assign, "=", std::move(names), std::move(module));
  }

  bool at_expression() const {
    return !at_end() && !at_assignment() && !peek().is_any({"\n", ";", ":", ",", "in", "for", "if"});
  }

  // One item, or several with commas and no brackets.
  Node tuple(const Rule& item) {
    Node first = item();
    if (!peek().is(",")) return first;
    Node list = make(Kind::list, "", std::move(first));
    while (accept(",") && at_expression()) list.parts.push_back(item());
    return list;
  }

  Node starred(const Rule& rule) {
    if (!peek().is_any({"*", "**"})) return rule();
    const std::string& sign = advance().text;
    return make(Kind::spread, sign, rule());
  }

  Node expressions() {
    return tuple([&] { return starred([&] { return expression(); }); });
  }

  Node expression() override {
    const Rule inner = [&] { return expression(); };
    if (accept("lambda")) {
      Node parameters{Kind::list};
      while (!at_end() && !peek().is_any({":", "\n"})) {
        read_into(parameters, [&] { return parameter(false); });
        accept(",");
      }
      expect(":");
      return make(Kind::function, "", std::move(parameters), returning(nested(inner)));
    }
    if (accept("yield")) {
      yields_ = true;
      if (accept("from")) return make(Kind::unary, "yield", make(Kind::spread, "*", nested(inner)));
      return make(Kind::unary, "yield", at_expression() ? nested([&] { return expressions(); }) : Node());
    }
    Node value = binary();
    if (accept(":=")) return make(Kind::assign, ":=", std::move(value), nested(inner));
    if (accept("if")) {
      value = make(Kind::branch, "", binary(), std::move(value));
      expect("else");
      value.parts.push_back(nested(inner));
    }
    return accept("as") ? make(Kind::assign, "=", binary(bits), std::move(value)) : std::move(value);
  }

  std::string_view next_operator(std::size_t& size) const override {
    if (peek().is("and")) return "&&";
    if (peek().is("or")) return "||";
    const bool is_negated = (peek().is("not") && peek(1).is("in")) || (peek().is("is") && peek(1).is("not"));
    if (!is_negated) return peek().text;
    size = 2;
    return peek().is("is") ? "is not" : "not in";
  }

  Node operand() override {
    if (accept("not")) return make(Kind::unary, "!", binary(comparison));
    if (peek().is_any({"-", "+", "~"})) {
      const std::string& sign = advance().text;
      return make(Kind::unary, sign, binary(power));
    }
    accept("await");
    Node value = primary();
    while (true) {
      if (accept(".")) {
        add_step(value, make(Kind::member, name().text));
      } else if (peek().is("(")) {
        add_step(value, bracketed(Kind::call, [&] { return argument(); }));
      } else if (peek().is("[")) {
        Node keys = bracketed(Kind::index, [&] { return subscript(); });
        add_step(value, keys.parts.size() == 1 && keys[0].is(Kind::slice) ? std::move(keys.parts[0]) : std::move(keys));
      } else {
        return value;
      }
    }
  }

  Node argument() {
    if (!at_name() || !peek(1).is("=")) return item();
    Node key = make(Kind::string, advance().text);
    advance();
    return make(Kind::pair, "", std::move(key), expression());
  }

  Node subscript() {
    Node first = peek().is(":") ? Node() : starred([&] { return expression(); });
    if (!peek().is(":")) return first;
    Node slice = make(Kind::slice, "", std::move(first));
    while (accept(":")) slice.parts.push_back(at_expression() ? expression() : Node());
    return slice;
  }

  // An entry in brackets, with the loops that may follow it.
  Node item() {
    Node value = starred([&] { return expression(); });
    if (accept(":")) value = make(Kind::pair, "", std::move(value), expression());
    if (!peek().is_any({"for", "async"})) return value;
    const std::string_view makes = value.is(Kind::pair) ? "record" : "";
    return make(Kind::comprehension, makes, clauses(make(Kind::unary, "yield", std::move(value))));
  }

  Node clauses(Node innermost) {
    const Rule rest = [&] { return clauses(std::move(innermost)); };
    if (accept("if")) {
      Node condition = binary();
      return make(Kind::branch, "", std::move(condition), nested(rest));
    }
    accept("async");
    if (!accept("for")) return innermost;
    Node target = loop_target();
    Node collection = binary();
    return make(Kind::each, "", std::move(collection), nested(rest), Node(), std::move(target));
  }

  Node primary() {
    if (peek().is_any({"(", "[", "{"})) return collection();
    if (accept("True")) return make(Kind::constant, "true");
    if (accept("False")) return make(Kind::constant, "false");
    if (accept("None")) return make(Kind::constant, "null");
    if (accept("...")) return make(Kind::constant, "");
    if (peek().is_any({"if", "else", "for", "in", "def", "class", "import", "return"})) return error();
    if (at_name()) return name();
    Node first = literal();
    if (first.is(Kind::nothing)) return error();
    // Strings side by side are one.
    Node pieces = make(Kind::interpolation, "", std::move(first));
    while (peek().kind == Token::Kind::string || peek().is("`")) pieces.parts.push_back(literal());
    return pieces.parts.size() == 1 ? std::move(pieces.parts[0]) : std::move(pieces);
  }

  Node collection() {
    const Token& open = peek();
    const bool ends_in_comma = open.opens() && tokens_[open.partner - 1].is(",");
    Node node = bracketed(Kind::list, [&] { return item(); });
    const bool only_groups = open.is("(") && !ends_in_comma;
    if (node.parts.size() == 1 && (only_groups || node[0].is(Kind::comprehension))) return std::move(node.parts[0]);
    if (!open.is("{")) return node;
    if (node.parts.empty() || node[0].is(Kind::pair) || node[0].is(Kind::spread, "**")) node.kind = Kind::record;
    if (node.is(Kind::list)) node.text = "set";
    return node;
  }

  bool yields_ = false;  // The function that is being read does.
};

}  // namespace

Tree parse_python(Tokens tokens) { return PythonParser(std::move(tokens)).run(); }

}  // namespace riskgate::code
