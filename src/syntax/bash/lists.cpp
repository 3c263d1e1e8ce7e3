// Lists and pipelines, the space between commands, and recovery from tokens that belong nowhere.
#include <algorithm>
#include <iterator>
#include <utility>

#include "base/text.h"
#include "syntax/bash/grammar.h"

namespace riskgate::bash {

std::vector<Command> Parser::script() { return list(0); }

// Also skips a comment, so it is called only where a word could start.
void Parser::skip_blanks() {
  do {
    take_while(is_blank);
  } while (accept("\\\n"));
  if (peek() == '#') note_comment(take_line());
}

void Parser::skip_lines() {
  for (skip_blanks(); accept("\n"); skip_blanks()) read_heredocs();
}

// The next word as it is written, if it is short enough to be a reserved word.
std::string_view Parser::keyword() const {
  constexpr std::size_t k_longest = 9;
  std::size_t length = 0;
  while (length <= k_longest && !ends_word(peek(length))) ++length;
  return rest().substr(0, length);
}

bool Parser::accept_keyword(std::string_view word) {
  if (!at(word) || !ends_word(peek(word.size()))) return false;
  take(word.size());
  skip_blanks();
  return true;
}

void Parser::expect_keyword(std::string_view word) {
  if (!accept_keyword(word)) note_error();
}

unsigned Parser::closer() const {
  if (peek() == ')') return k_parenthesis;
  if (peek() == ';') return peek(1) == ';' || peek(1) == '&' || peek(1) == '|' ? k_arm_end : 0U;
  const std::string_view word = keyword();
  if (word == "}") return k_brace;
  if (word == "then") return k_then;
  if (word == "else" || word == "elif") return k_else;
  if (word == "fi") return k_fi;
  if (word == "do") return k_do;
  if (word == "done") return k_done;
  return word == "esac" ? k_esac : 0U;
}

// Ends at the closer of any open construct, so that a missing `fi` does not swallow the `done` after it.
std::vector<Command> Parser::list(unsigned closers) {
  const unsigned outer = std::exchange(awaited_, awaited_ | closers);
  std::vector<Command> commands;
  for (skip_lines(); !at_end() && (closer() & awaited_) == 0; skip_lines()) {
    if (at_command()) {
      const std::size_t first = commands.size();
      and_or(commands);
      separator(commands, first);
    } else {
      skip_stray_token(commands);
    }
  }
  awaited_ = outer;
  return commands;
}

void Parser::skip_stray_token(std::vector<Command>& commands) {
  note_error();
  count_command();
  const std::string_view token = take(std::max<std::size_t>(keyword().size(), 1));
  commands.push_back({.kind = Command::Kind::unparsed, .name = std::string(token)});
}

// What follows the commands from `first` on, which are joined by && and ||.
void Parser::separator(std::vector<Command>& commands, std::size_t first) {
  skip_blanks();
  if (at_end() || peek() == '\n' || closer() != 0 || accept(";")) return;
  if (!accept("&|") && !accept("&!") && !accept("&")) return note_error();
  if (commands.size() > first + 1) {
    const auto chain = commands.begin() + static_cast<std::ptrdiff_t>(first);
    Command subshell{.kind = Command::Kind::subshell};
    subshell.children.assign(std::make_move_iterator(chain), std::make_move_iterator(commands.end()));
    commands.erase(chain, commands.end());
    commands.push_back(std::move(subshell));
  }
  if (commands.size() > first) commands.back().background = true;
}

void Parser::and_or(std::vector<Command>& commands) {
  for (Command::Joint joint = Command::Joint::always;;) {
    if (std::optional<Command> next = pipeline()) {
      next->joint = joint;
      commands.push_back(std::move(*next));
    }
    skip_blanks();
    if (!at("&&") && !at("||")) return;
    joint = take(2) == "&&" ? Command::Joint::on_success : Command::Joint::on_failure;
    skip_lines();
  }
}

bool Parser::at_command() {
  if (at_end() || closer() != 0) return false;
  return !at_any(";|&\n") || at("&>");
}

// Reserved words that change how a pipeline runs, and not what runs. Says whether there were any.
bool Parser::skip_prefixes() {
  for (bool skipped = false;; skipped = true) {
    const std::size_t start = position_;
    if (accept_keyword("time")) {
      accept_keyword("-p");
      if (accept_keyword("--") || peek() != '-') continue;
      position_ = start;  // Only the program of that name has other flags.
      return skipped;
    } else if (accept_keyword("coproc")) {
      // A name comes only before a compound command.
      const std::size_t name = position_;
      const bool opens_compound = is_one_of(take_while(is_word_char), {"if", "while", "until", "for", "case"});
      skip_blanks();
      const bool named = peek() == '(' || is_one_of(keyword(), {"{", "if", "while", "until", "for", "case"});
      if (opens_compound || !named) position_ = name;
    } else if (!accept_keyword("!")) {
      return skipped;
    }
  }
}

std::optional<Command> Parser::pipeline() {
  const std::size_t start = position_;
  const bool prefixed = skip_prefixes();
  const bool negated = contains(text_.substr(start, position_ - start), '!');
  if (!at_command()) {
    if (!prefixed) note_error();
    return std::nullopt;
  }
  Command result = stages();
  result.negated = negated;
  return result;
}

// One command, or several that are joined by pipes.
Command Parser::stages() {
  Command first = command();
  skip_blanks();
  if (peek() != '|' || at("||")) return first;

  Command pipe{.kind = Command::Kind::pipeline};
  pipe.children.push_back(std::move(first));
  while (!at("||") && accept("|")) {
    accept("&");
    skip_lines();
    if (!at_command()) {
      note_error();
      break;
    }
    pipe.children.push_back(command());
    skip_blanks();
  }
  if (pipe.children.size() == 1) return std::move(pipe.children.front());
  return pipe;
}

}  // namespace riskgate::bash
