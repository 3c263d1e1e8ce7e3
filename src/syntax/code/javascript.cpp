// JavaScript's grammar. TypeScript's types are stepped over, and JSX is an error.
#include "syntax/code/parser.h"

namespace riskgate::code {
namespace {

// Bounds the search for the end of <...>, so that no text makes it quadratic.
constexpr std::size_t k_longest_type_arguments = 200;

class JavaScriptParser final : public Parser {
 public:
  using Parser::Parser;

 private:
  Node inner_statement() {
    return nested([&] { return statement(); });
  }

  Node inner_expression() {
    return nested([&] { return expression(); });
  }

  Node block() {
    return bracketed(
        Kind::block, [&] { return statement(); }, "");
  }

  Node parenthesised() {
    Node group = bracketed(Kind::block, [&] { return expression(); });
    return group.parts.size() == 1 ? std::move(group.parts[0]) : std::move(group);
  }

  bool at_statement_end() const { return peek().is(";") || peek().starts_line; }
  bool word_follows() const { return at_name(1) && !peek(1).starts_line; }

  Node statement() override {
    if (accept(";")) return {};
    if (peek().is("{")) return block();
    if (accept("if")) {
      Node node = make(Kind::branch, "", parenthesised());
      node.parts.push_back(inner_statement());
      if (accept("else")) node.parts.push_back(inner_statement());
      return node;
    }
    if (accept("while")) {
      Node condition = parenthesised();
      return make(Kind::loop, "", std::move(condition), inner_statement());
    }
    if (accept("do")) {
      Node body = inner_statement();
      expect("while");
      Node condition = parenthesised();
      accept(";");
      return make(Kind::loop, "do", std::move(condition), std::move(body));
    }
    if (accept("for")) return for_loop();
    if (accept("try")) return attempt();
    if (accept("switch")) return select();
    if (accept("export")) return exported();
    if (at_name() && peek(1).is(":")) {
      const std::string& label = advance().text;
      advance();
      return make(Kind::labelled, label, inner_statement());
    }
    if (peek().is_any({"abstract", "declare"}) && word_follows()) advance();
    if (peek().is_any({"function", "class", "@"}) || (peek().is("async") && peek(1).is("function")))
      return definition();
    if (at_type_definition()) return type_definition();
    Node simple = simple_statement();
    if (!accept(";") && !peek().starts_line) error();
    return simple;
  }

  Node definition() {
    Node value = primary();
    const std::string_view keyword = value.is_function() ? "function" : "let";
    Node target = make(Kind::name, value.text);
    return make(Kind::declare, keyword, make(Kind::assign, "=", std::move(target), std::move(value)));
  }

  Node simple_statement() {
    if (peek().is_any({"return", "throw", "break", "continue"})) {
      const std::string& keyword = advance().text;
      return make(Kind::jump, keyword, at_statement_end() ? Node() : expressions());
    }
    if (peek().is("import") && !peek(1).is_any({"(", "."})) return import();
    return at_declaration() ? declaration() : expressions();
  }

  bool at_declaration() const {
    return peek().is_any({"const", "let", "var", "using"}) && (at_name(1) || peek(1).is_any({"[", "{"}));
  }

  Node declaration() {
    Node node = make(Kind::declare, advance().text);
    do node.parts.push_back(binding());
    while (accept(","));
    return node;
  }

  // A target with its type, and its value or default.
  Node binding() {
    while (peek().is_any({"public", "private", "protected", "readonly"}) && word_follows()) advance();
    if (accept("...")) return make(Kind::spread, "...", nested([&] { return binding(); }));
    Node target = peek().opens() ? primary() : name();
    skip_annotation();
    return accept("=") ? make(Kind::assign, "=", std::move(target), inner_expression()) : std::move(target);
  }

  // for (a; b; c) is a block of its start and a loop.
  Node for_loop() {
    accept("await");
    std::string_view order;
    const Rule clause = [&] {
      if (accept(";")) return Node();
      if (peek().is_any({"in", "of"})) order = advance().text;
      const bool is_target = order.empty() && at_name() && peek(1).is("in");
      if (is_target) return name();
      Node part = at_declaration() ? declaration() : expressions();
      accept(";");
      return part;
    };
    Node head = bracketed(Kind::block, clause, "");
    head.parts.resize(3);
    auto& parts = head.parts;
    Node body = inner_statement();
    if (!order.empty()) {
      return make(Kind::each, order == "in" ? "keys" : "", std::move(parts[1]), std::move(body), Node(),
                  std::move(parts[0]));
    }
    if (parts[1].is(Kind::nothing)) parts[1] = make(Kind::constant, "true");
    Node loop = make(Kind::loop, "", std::move(parts[1]), std::move(body), Node(), std::move(parts[2]));
    return make(Kind::block, "", std::move(parts[0]), std::move(loop));
  }

  Node attempt() {
    Node node = make(Kind::attempt, "", block(), Node{Kind::list}, Node());
    if (accept("catch")) {
      Node target = peek().is("(") ? bracketed(Kind::list, [&] { return binding(); })[0] : Node();
      node.parts[1].parts.push_back(make(Kind::handler, "", Node(), block(), Node(), std::move(target)));
    }
    if (accept("finally")) node.parts.push_back(block());
    return node;
  }

  Node select() {
    Node subject = parenthesised();
    const Rule handler = [&] {
      Node test = accept("case") ? expressions() : Node();
      accept("default");
      expect(":");
      Node body{Kind::block};
      while (!at_end() && !peek().is_any({"case", "default"})) read_into(body, [&] { return statement(); });
      return make(Kind::handler, "", std::move(test), std::move(body));
    };
    Node node = bracketed(Kind::select, handler, "");
    node.parts.insert(node.parts.begin(), std::move(subject));
    return node;
  }

  // {a, b as c}, as a record.
  Node module_names() {
    return bracketed(Kind::record, [&] {
      if (peek().is("type") && at_name(1) && !peek(1).is("as")) advance();
      const std::string& key = advance().text;
      return make(Kind::pair, "", make(Kind::string, key), make(Kind::name, accept("as") ? advance().text : key));
    });
  }

  Node module() {
    Node node = peek().kind == Token::Kind::string ? make(Kind::import, advance().text) : error();
    if (peek(1).is("{") && (accept("with") || accept("assert"))) skip();
    return node;
  }

  Node import() {
    advance();
    const bool is_of_types = peek().is("type") && !peek(1).is_any({"from", ","}) && accept("type");
    if (peek(1).is("=")) return make(Kind::declare, "const", binding());
    std::vector<Node> targets;
    while (!at_end() && peek().kind != Token::Kind::string && !accept("from")) {
      if (accept("*")) expect("as");
      if (!at_name() && !peek().is("{")) return error();
      targets.push_back(peek().is("{") ? module_names() : name());
      accept(",");
    }
    Node source = module();
    if (is_of_types) return {};
    if (targets.empty()) return source;
    Node node = make(Kind::declare, "function");  // It is bound before the first statement, as a function is.
    for (Node& target : targets) node.parts.push_back(make(Kind::assign, "=", std::move(target), source));
    return node;
  }

  // A unary `export` of a declaration or a value.
  Node exported() {
    if (peek(1).is_any({"{", "*"})) accept("type");
    if (!peek().is_any({"{", "*"})) {
      const bool is_default = accept("default") || accept("=");
      const bool is_value = is_default && !peek().is_any({"function", "async", "class", "abstract", "interface"});
      return make(Kind::unary, "export", is_value ? expression() : inner_statement());
    }
    Node names = accept("*") ? Node() : module_names();
    if (accept("as")) advance();
    for (Node& entry : names.parts) entry = make(Kind::name, entry[0].text);
    return accept("from") ? module() : make(Kind::unary, "export", std::move(names));
  }

  bool at_type_definition() const {
    if (peek().is("const")) return peek(1).is("enum");
    return peek().is_any({"type", "interface", "enum", "namespace"}) && word_follows() && !peek(1).is_any({"in", "as"});
  }

  Node type_definition() {
    accept("const");
    const Token& keyword = advance();
    skip_type();
    if (keyword.is("namespace")) return block();
    while (accept("=") || accept(",")) skip_type();
    if (!keyword.is("type")) skip();
    return {};
  }

  void skip_annotation() {
    if (peek(1).is_any({":", ",", ")", ";", "="}) || peek(1).starts_line) accept("?") || accept("!");
    if (accept(":")) skip_type();
  }

  // How many tokens the <...> here has. 0 if it cannot be types, as when something in it is called.
  std::size_t type_arguments_size() const {
    std::ptrdiff_t depth = 0;
    for (std::size_t ahead = 0; peek().is("<") && ahead < k_longest_type_arguments; ++ahead) {
      const Token& token = peek(ahead);
      const bool is_call =
          token.kind == Token::Kind::name && peek(ahead + 1).is("(") && !token.is_any({"import", "extends"});
      if (is_call || token.kind == Token::Kind::end || token.is_any({"&&", "||", "+", "++", "===", "!=="})) break;
      if (token.is("<")) ++depth;
      if (token.is_any({">", ">>", ">>>"})) depth -= std::ssize(token.text);
      if (depth <= 0) return depth == 0 ? ahead + 1 : 0;
    }
    return 0;
  }

  void skip_type_arguments() { next_ += type_arguments_size(); }

  void skip_type() {
    int open_conditions = 0;  // A extends B ? C : D
    for (bool goes_on = true; goes_on && !at_end();) {
      while (peek().is_any(
          {"|", "&", "-", "keyof", "typeof", "readonly", "infer", "new", "unique", "asserts", "import"})) {
        advance();
      }
      skip_type_arguments();
      const bool may_be_parameters =
          peek().is("(") && (peek(1).is_any({")", "..."}) || peek(after(1)).is_any({":", "?", ",", ")"}));
      skip();
      skip_type_arguments();
      while (peek().is("[") && !peek().starts_line) skip();
      goes_on = (may_be_parameters && accept("=>")) || accept(".") || accept("|") || accept("&") || accept("is");
      if (goes_on) continue;
      if (peek().is("extends")) ++open_conditions;
      goes_on = open_conditions > 0 && peek().is_any({"extends", "?", ":"});
      if (goes_on && advance().is(":")) --open_conditions;
    }
  }

  Node expressions() {
    Node first = expression();
    if (!peek().is(",")) return first;
    Node sequence = make(Kind::block, "", std::move(first));
    while (accept(",")) sequence.parts.push_back(expression());
    return sequence;
  }

  Node expression() override {
    if (at_arrow()) return function("", accept("async"));
    if (accept("...")) return make(Kind::spread, "...", inner_expression());
    if (accept("yield")) {
      if (accept("*")) return make(Kind::unary, "yield", make(Kind::spread, "...", inner_expression()));
      return make(Kind::unary, "yield", at_statement_end() ? Node() : inner_expression());
    }
    Node value = binary();
    if (accept("?")) {
      value = make(Kind::branch, "", std::move(value), inner_expression());
      expect(":");
      value.parts.push_back(inner_expression());
    } else if (at_assignment()) {
      const std::string& sign = advance().text;
      value = make(Kind::assign, sign, std::move(value), inner_expression());
    }
    return value;
  }

  bool at_arrow() {
    const std::size_t start = next_;
    if (!peek(1).is("=>")) accept("async");
    skip_type_arguments();
    const bool has_brackets = peek().is("(");
    const bool has_parameters = has_brackets || at_name();
    skip();
    if (has_brackets && accept(":")) skip_type();
    const bool is_arrow = has_parameters && peek().is("=>");
    next_ = start;
    return is_arrow;
  }

  // From its parameters on. An overload has no body.
  Node function(std::string_view title, bool is_coroutine) {
    skip_type_arguments();
    Node parameters = at_name() ? make(Kind::list, "", name()) : bracketed(Kind::list, [&] { return binding(); });
    if (accept(":")) skip_type();
    const bool is_arrow = accept("=>");
    Node body = peek().is("{") ? block() : Node();
    if (is_arrow && body.is(Kind::nothing)) body = returning(inner_expression());
    return make(is_coroutine ? Kind::coroutine : Kind::function, title, std::move(parameters), std::move(body));
  }

  // A decorator on the next line is no product.
  std::string_view next_operator(std::size_t& /*size*/) const override {
    return peek().is_any({"@", "is"}) ? std::string_view() : peek().text;
  }

  Node operand() override {
    const Rule inner = [&] { return operand(); };
    while (accept("await") || (!peek(1).is(".") && accept("new"))) continue;
    if (peek().is_any({"++", "--"})) {
      const std::string& sign = advance().text;
      return make(Kind::assign, sign, nested(inner));
    }
    if (peek().is_any({"!", "-", "+", "~", "typeof", "void", "delete"})) {
      const std::string& sign = advance().text;
      return make(Kind::unary, sign == "delete" ? "del" : sign, nested(inner));
    }
    Node value = primary();
    while (read_step(value)) continue;
    if (peek().starts_line || !peek().is_any({"++", "--"})) return value;
    return make(Kind::assign, advance().text, std::move(value));
  }

  bool read_step(Node& value) {
    if (const std::size_t size = type_arguments_size(); size > 0 && peek(size).is_any({"(", "`"})) next_ += size;
    if (accept(".")) {
      add_step(value, make(Kind::member, name().text));
    } else if (peek().is_any({"(", "["})) {
      add_step(value, bracketed(peek().is("(") ? Kind::call : Kind::index, [&] { return expression(); }));
    } else if (peek().is("`")) {
      add_step(value, make(Kind::call, "", literal()));
    } else if (!peek().starts_line && (accept("as") || accept("satisfies"))) {
      skip_type();
    } else {
      return !peek().starts_line && accept("!");
    }
    return true;
  }

  Node primary() {
    if (peek().is("(")) return parenthesised();
    if (peek().is("[")) return bracketed(Kind::list, [&] { return expression(); });
    if (peek().is("{")) return bracketed(Kind::record, [&] { return property(); });
    if (peek().is_any({"class", "@"})) return class_definition();
    const bool is_async = peek(1).is("function") && accept("async");
    if (accept("function")) {
      const bool is_generator = accept("*");
      const std::string title = at_name() ? advance().text : "";
      return function(title, is_async || is_generator);
    }
    if (peek().kind == Token::Kind::regex || peek().is_any({"true", "false", "null", "undefined"})) {
      return make(Kind::constant, advance().text);
    }

    if (peek().is_any({"if", "else", "for", "const", "var", "return"})) return error();
    Node value = at_name() ? name() : literal();
    return value.is(Kind::nothing) ? error() : std::move(value);
  }

  Node class_definition() {
    Node bases{Kind::list};
    while (accept("@")) bases.parts.push_back(nested([&] { return operand(); }));
    while (accept("export") || accept("default") || accept("abstract")) continue;
    expect("class");
    const std::string title = at_name() && !peek().is("extends") ? advance().text : "";
    skip_type_arguments();
    if (accept("extends")) bases.parts.push_back(nested([&] { return operand(); }));
    skip_type_arguments();
    while (accept("implements") || accept(",")) skip_type();
    return make(Kind::class_, title, std::move(bases),
                bracketed(
                    Kind::record, [&] { return class_member(); }, ""));
  }

  Node class_member() {
    if (accept(";")) return {};
    if (accept("@")) return operand();
    if (peek(1).is("{") && accept("static")) return block();
    return property(true);
  }

  // A pair. In a pattern, {a = 1} has a default.
  Node property(bool in_class = false) {
    if (peek().is("...")) return expression();
    bool is_coroutine = false;
    const auto at_modifier = [&] {
      const bool key_follows = peek(1).kind != Token::Kind::sign || peek(1).is_any({"[", "*"});
      return key_follows && peek(1).kind != Token::Kind::end &&
             peek().is_any({"async", "*", "get", "set", "static", "public", "private", "protected", "readonly",
                            "override", "abstract", "declare"});
    };
    while (at_modifier()) is_coroutine = advance().is_any({"async", "*"}) || is_coroutine;
    if (peek().kind == Token::Kind::sign && !peek().is("[")) return error();
    Node key = peek().is("[") ? parenthesised() : make(Kind::string, advance().text);
    if (in_class && peek(1).is("(")) accept("?");
    Node value = make(Kind::name, key.text);
    if (peek().is_any({"(", "<"})) {
      value = function(in_class ? key.text : "", is_coroutine);
    } else if (in_class) {
      skip_annotation();
      value = accept("=") ? expression() : Node();
    } else if (accept(":")) {
      value = expression();
    } else if (accept("=")) {
      value = make(Kind::assign, "=", std::move(value), expression());
    }
    return make(Kind::pair, "", std::move(key), std::move(value));
  }
};

}  // namespace

Tree parse_javascript(Tokens tokens) { return JavaScriptParser(std::move(tokens)).run(); }

}  // namespace riskgate::code
