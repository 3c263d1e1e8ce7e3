// Simple commands, assignments and function definitions.
#include <utility>

#include "base/text.h"
#include "syntax/bash/grammar.h"

namespace riskgate::bash {
namespace {

bool takes_declarations(const Word& program) {
  return program.parts.size() == 1 && program.parts.front().kind == Part::Kind::text &&
         is_one_of(program.parts.front().text, {"declare", "export", "local", "readonly", "typeset"});
}

}  // namespace

Command Parser::command() {
  const Level level(*this);
  count_command();
  Command result;
  if (accept_keyword("function")) {
    const Word name = word();
    accept_empty_parentheses();
    function_body(result, name);
  } else if (compound(result)) {
    const std::size_t first_heredoc = heredocs_.size();
    for (skip_blanks(); redirect(result);) skip_blanks();
    bind_heredocs(result, first_heredoc);
  } else {
    simple_command(result);
  }
  return result;
}

void Parser::simple_command(Command& command) {
  const std::size_t first_heredoc = heredocs_.size();
  bool declares = false;
  for (;; skip_blanks()) {
    if (redirect(command)) continue;
    if (!at_word()) break;
    if (!command.words.empty()) {
      argument(command, declares);
    } else if (std::optional<Assignment> assigned = assignment()) {
      command.assignments.push_back(std::move(*assigned));
    } else if (!accept_keyword("noglob") && !accept_keyword("nocorrect")) {
      Word program = word();
      if (command.assignments.empty() && command.redirects.empty() && accept_empty_parentheses()) {
        return function_body(command, program);
      }
      declares = takes_declarations(program);
      command.words.push_back(std::move(program));
    }
  }
  bind_heredocs(command, first_heredoc);
}

void Parser::argument(Command& command, bool declares) {
  if (std::optional<Assignment> declared = declares ? assignment() : std::nullopt) {
    command.declarations.push_back(std::move(*declared));
  } else {
    command.words.push_back(word());
  }
}

bool Parser::accept_empty_parentheses() {
  const std::size_t start = position_;
  take_while(is_blank);
  if (accept("(")) {
    take_while(is_blank);
    if (accept(")")) return true;
  }
  position_ = start;
  return false;
}

void Parser::function_body(Command& command, const Word& name) {
  command.kind = Command::Kind::function;
  command.name = literal_text(name).value_or("");
  skip_lines();
  if (at_command()) {
    command.children.push_back(this->command());
  } else {
    note_error();
    command.children.push_back({.kind = Command::Kind::group});
  }
}

std::optional<Assignment> Parser::assignment() {
  std::size_t length = 0;
  while (is_word_char(peek(length))) ++length;
  if (length == 0 || is_digit(peek())) return std::nullopt;
  std::size_t end = length;
  if (peek(length) == '[') {
    end = closing_offset(length);
    if (end++ == std::string_view::npos) return std::nullopt;
  }
  if (peek(end) != '=' && (peek(end) != '+' || peek(end + 1) != '=')) return std::nullopt;

  count_piece();
  Assignment result{.name = std::string(take(length))};
  if (peek() == '[') result.index.push_back(subscript());
  result.appends = accept("+");
  expect("=");
  result.is_array = peek() == '(';
  if (result.is_array) {
    result.values = word_list();
  } else {
    result.values.push_back(word());
    if (result.values.front().parts.empty()) add_text(result.values.front(), "", true);
  }
  return result;
}

// ( words ), over any number of lines.
std::vector<Word> Parser::word_list() {
  std::vector<Word> words;
  expect("(");
  for (;;) {
    skip_blanks();
    if (at_word()) {
      words.push_back(word());
    } else if (!accept("\n")) {
      break;
    }
  }
  expect(")");
  return words;
}

}  // namespace riskgate::bash
