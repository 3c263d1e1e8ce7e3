#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "syntax/bash/syntax.h"
#include "syntax/scanner.h"

// The inside of the parser. Everyone else includes parser.h.
namespace riskgate::bash {

constexpr bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\r'; }
constexpr bool ends_word(char c) {
  return is_blank(c) || c == '\n' || c == ';' || c == '&' || c == '|' || c == '<' || c == '>' || c == '(' || c == ')' ||
         c == '\0';
}

// The word's text, if it has no expansion.
std::optional<std::string> literal_text(const Word& word);
// What stands between $' and '.
std::string decode_ansi_c(std::string_view text);

// Recursive descent that never backtracks and never drops what it has parsed: an error is noted, and parsing goes on.
class Parser : shell::Scanner {
 public:
  using Scanner::Scanner;

  std::vector<Command> script();

 private:
  // The tokens that end a list, as bits.
  enum Closer : unsigned {
    k_parenthesis = 1U << 0,
    k_brace = 1U << 1,
    k_then = 1U << 2,
    k_else = 1U << 3,  // And elif.
    k_fi = 1U << 4,
    k_do = 1U << 5,
    k_done = 1U << 6,
    k_arm_end = 1U << 7,
    k_esac = 1U << 8,
  };
  enum class Quoting { double_quotes, heredoc };

  // A heredoc whose body starts after the next line break.
  struct Heredoc {
    std::string delimiter;
    bool expands = false;
    bool strips_tabs = false;
    std::size_t redirect_index = 0;
    Word* target = nullptr;  // Set once the command's redirects are complete. Moving a Command does not move them.
  };

  // lists.cpp
  void skip_blanks();
  void skip_lines();
  std::string_view keyword() const;
  bool accept_keyword(std::string_view word);
  void expect_keyword(std::string_view word);
  unsigned closer() const;
  std::vector<Command> list(unsigned closers);
  void skip_stray_token(std::vector<Command>& commands);
  void separator(std::vector<Command>& commands, std::size_t first);
  void and_or(std::vector<Command>& commands);
  bool at_command();
  bool skip_prefixes();
  std::optional<Command> pipeline();
  Command stages();

  // commands.cpp
  Command command();
  void simple_command(Command& command);
  void argument(Command& command, bool declares);
  bool accept_empty_parentheses();
  void function_body(Command& command, const Word& name);
  std::optional<Assignment> assignment();
  std::vector<Word> word_list();

  // compounds.cpp
  bool compound(Command& command);
  Command group(unsigned closers);
  void if_clause(Command& command);
  void case_clause(Command& command);
  void case_patterns(Command& command);
  void for_clause(Command& command);
  std::vector<Command> loop_body();
  void test_clause(Command& command);

  // redirects.cpp
  bool redirect(Command& command);
  std::optional<int> descriptor();
  Word redirect_target();
  void start_heredoc(Command& command, bool strips_tabs);
  void bind_heredocs(Command& command, std::size_t first);
  void read_heredocs();
  std::string_view heredoc_body(const Heredoc& heredoc);
  std::string_view logical_line(bool joins, std::string& storage);

  // words.cpp
  bool at_word();
  Word word();
  Word regex_word();
  void word_piece(Word& word);
  bool pattern_group(Word& word);
  std::size_t zsh_group_length();
  void bracketed(Word& word, char open, char close);
  void single_quoted(Word& word);
  void double_quoted(Word& word);
  void quoted_piece(Word& word, Quoting quoting);
  Word expanded_text(std::string_view text);
  void add_text(Word& word, std::string_view text, bool quoted);
  Part& add_part(Word& word, Part::Kind kind, bool quoted);

  // expansions.cpp
  void dollar(Word& word, bool quoted);
  void ansi_c_quoted(Word& word);
  void substitution(Word& word, Part::Kind kind, bool quoted);
  std::vector<Command> nested_list(unsigned closers);
  void backticks(Word& word, bool quoted, bool in_double_quotes);
  std::size_t closing_offset(std::size_t open_offset);
  std::optional<Word> arithmetic();
  void braced_parameter(Part& part);
  std::string parameter_prefix();
  void parameter_operation(Part& part);
  Word operand(std::string_view stops, bool quoted);
  Word subscript();

  unsigned awaited_ = 0;  // The closers of every construct that is open.
  bool in_substitution_ = false;
  std::vector<Heredoc> heredocs_;
};

}  // namespace riskgate::bash
