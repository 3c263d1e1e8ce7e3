#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "syntax/powershell/syntax.h"
#include "syntax/scanner.h"

// The inside of the parser. Everyone else includes parser.h.
namespace riskgate::powershell {

using Kind = Node::Kind;

// Recursive descent that never drops what it has parsed: an error is noted, and parsing goes on.
class Parser : shell::Scanner {
 public:
  using Scanner::Scanner;

  std::vector<Node> script();

 private:
  // A comma builds an array, except between a method's arguments and the like.
  enum class Commas { build_arrays, separate };

  // tokens.cpp
  std::size_t mark_length(char plain, std::size_t ahead = 0) const;
  bool accept_mark(char plain);
  bool ends_token(std::size_t ahead = 0) const;
  std::size_t name_length(std::size_t ahead) const;
  std::size_t number_length() const;
  void skip_blanks();
  void skip_lines();
  std::string keyword() const;
  bool accept_keyword(std::string_view word);
  bool continues_with(std::string_view token);
  Node node(Kind kind, std::string_view text = {});
  Node wrap(Kind kind, Node first, std::string_view text = {});

  // statements.cpp
  std::vector<Node> statements(char closer);
  Node enclosed(Kind kind, std::string_view opener);
  Node block();
  bool at_next_entry();
  Node statement();
  std::optional<Node> keyword_statement();
  Node header();
  Node body();
  Node if_statement();
  Node foreach_statement();
  Node loop_statement(std::string_view word);
  Node switch_statement();
  Node try_statement();
  Node function_statement();
  Node type_definition(bool is_enum);
  Node parameters();

  // commands.cpp
  bool at_statement_end() const;
  Node chain();
  Node pipeline();
  Node first_element();
  Node command();
  void verbatim_arguments(Node& command);
  bool redirect(Node& owner);
  std::optional<Node> parameter();
  Node arguments_list();
  Node argument();

  // expressions.cpp
  bool at_expression() const;
  bool at_operand() const;
  Node expression(Commas commas = Commas::build_arrays);
  Node operation(int precedence, Commas commas);
  std::size_t operator_length() const;
  std::size_t unary_length() const;
  Node array(Commas commas);
  Node unary();
  Node type();
  Node primary();
  Node table();
  Node accessed(Node object);
  Node member();
  void call_arguments(Node& call);

  // strings.cpp
  bool at_string() const;
  Node string();
  Node here_string(char quote);
  Node bare_word();
  void quoted_text(Node& pieces);
  void expandable_piece(Node& pieces);
  void escape(Node& pieces);
  std::size_t variable_length() const;
  Node variable();
  void add_text(Node& pieces, std::string_view text);

  std::string awaited_;  // The closing brackets of every list that is open.
};

}  // namespace riskgate::powershell
