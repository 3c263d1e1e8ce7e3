// Compound commands: groups, conditions, loops and tests.
#include <utility>

#include "base/text.h"
#include "syntax/bash/grammar.h"

namespace riskgate::bash {

// False when none starts here.
bool Parser::compound(Command& command) {
  using Kind = Command::Kind;
  if (std::optional<Word> expression = arithmetic()) {
    command.kind = Kind::arithmetic;
    command.words.push_back(std::move(*expression));
  } else if (accept("(")) {
    command.kind = Kind::subshell;
    command.children = list(k_parenthesis);
    expect(")");
  } else if (accept_keyword("{")) {
    command = group(k_brace);
    expect_keyword("}");
  } else if (accept_keyword("if")) {
    if_clause(command);
  } else if (const bool is_while = accept_keyword("while"); is_while || accept_keyword("until")) {
    command.kind = is_while ? Kind::while_loop : Kind::until_loop;
    command.children.push_back(group(k_do));
    command.children.push_back({.kind = Kind::group, .children = loop_body()});
  } else if (accept_keyword("for")) {
    for_clause(command);
  } else if (accept_keyword("select")) {
    for_clause(command);
    command.kind = Kind::menu;
  } else if (accept_keyword("case")) {
    case_clause(command);
  } else if (accept_keyword("[[")) {
    test_clause(command);
  } else {
    return false;
  }
  return true;
}

Command Parser::group(unsigned closers) { return {.kind = Command::Kind::group, .children = list(closers)}; }

void Parser::if_clause(Command& command) {
  command.kind = Command::Kind::branches;
  do {
    count_command();
    command.children.push_back(group(k_then | k_else | k_fi));
    expect_keyword("then");
    command.children.push_back(group(k_else | k_fi));
  } while (accept_keyword("elif"));
  if (accept_keyword("else")) command.children.push_back(group(k_fi));
  expect_keyword("fi");
}

void Parser::case_clause(Command& command) {
  command.kind = Command::Kind::choice;
  command.words.push_back(word());
  skip_lines();
  expect_keyword("in");
  for (skip_lines(); !at_end() && keyword() != "esac"; skip_lines()) {
    count_command();
    const std::size_t earlier = command.words.size();
    case_patterns(command);
    command.children.push_back(group(k_arm_end | k_esac));
    command.children.back().pattern_count = static_cast<std::uint32_t>(command.words.size() - earlier);
    if (accept(";;&") || accept(";&") || accept(";|")) {
      command.children.back().joint = Command::Joint::on_success;  // Later arms can run after this one.
    } else if (!accept(";;")) {
      break;
    }
  }
  expect_keyword("esac");
}

void Parser::case_patterns(Command& command) {
  accept("(");
  do {
    skip_blanks();
    if (at_word()) command.words.push_back(word());
    skip_blanks();
  } while (accept("|"));
  expect(")");
}

void Parser::for_clause(Command& command) {
  if (std::optional<Word> expression = arithmetic()) {
    command.kind = Command::Kind::arithmetic;
    command.words.push_back(std::move(*expression));
  } else {
    command.kind = Command::Kind::for_each;
    command.name = take_while(is_word_char);
    if (command.name.empty()) note_error();
    skip_lines();
    if (accept_keyword("in")) {
      for (; at_word(); skip_blanks()) command.words.push_back(word());
    } else if (peek() == '(') {
      command.words = word_list();  // zsh
    } else {
      add_part(command.words.emplace_back(), Part::Kind::parameter, true).text = "@";
    }
  }
  skip_blanks();
  accept(";");
  skip_lines();
  command.children = loop_body();
}

std::vector<Command> Parser::loop_body() {
  std::vector<Command> body;
  if (accept_keyword("do")) {
    body = list(k_done);
    expect_keyword("done");
  } else if (std::optional<Command> only = pipeline()) {
    body.push_back(std::move(*only));  // A group in braces, or zsh's short form.
  }
  return body;
}

void Parser::test_clause(Command& command) {
  command.kind = Command::Kind::test;
  bool awaits_operand = true;
  for (skip_blanks(); !accept_keyword("]]"); skip_blanks()) {
    if (peek() == '\n') {
      skip_lines();
      if (awaits_operand || at("]]") || at("&&") || at("||") || at(")")) continue;
      return note_error();
    }
    const bool is_logical = at("&&") || at("||");
    awaits_operand = is_logical || at_any("()") || (at_any("<>") && peek(1) != '(');
    if (awaits_operand) {
      add_text(command.words.emplace_back(), take(is_logical ? 2 : 1), true);
    } else if (accept_keyword("=~")) {
      add_text(command.words.emplace_back(), "=~", true);
      command.words.push_back(regex_word());
    } else if (at_word()) {
      command.words.push_back(word());
    } else {
      return note_error();
    }
  }
}

}  // namespace riskgate::bash
