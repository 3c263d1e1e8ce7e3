#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "syntax/bash/syntax.h"
#include "syntax/scanner.h"

// The inside of the parser. Everyone else includes parser.h.
namespace riskgate::cmd {

using bash::Command;
using bash::Part;
using bash::Word;

class Parser : shell::Scanner {
 public:
  using Scanner::Scanner;

  std::vector<Command> script();

 private:
  // Where a word ends, besides at an operator.
  enum class Until {
    blank,
    path_end,  // A blank, comma or semicolon. A switch also ends at the next slash.
    delimiter,
    operator_only,
  };

  // parser.cpp
  std::vector<Command> line();
  Command pipeline();
  Command command();
  Command block();
  Command if_command();
  Command for_command();
  std::vector<Word> for_items(bool reads_lines);
  void set_command(Command& command);
  void simple_command(Command& command);
  bool redirect(Command& command);

  // words.cpp
  void skip_blanks();
  bool at_operator() const;
  bool at_command_end() const;
  bool accept_keyword(std::string_view word);
  std::string_view take_switch();
  Word word(Until until);
  bool variable(Word& word, bool quoted);
  bool argument_variable(Word& word, bool quoted);
  void add_text(Word& word, std::string_view text);
  void add_variable(Word& word, std::string_view name, std::string_view operation, bool quoted);

  int open_blocks_ = 0;
  std::string loop_letters_;
};

}  // namespace riskgate::cmd
