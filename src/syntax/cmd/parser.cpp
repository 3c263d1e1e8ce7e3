#include "syntax/cmd/parser.h"

#include <utility>

#include "base/text.h"
#include "syntax/cmd/grammar.h"

namespace riskgate::cmd {
namespace {

using Kind = Command::Kind;

Command group_of(std::vector<Command> commands) { return {.kind = Kind::group, .children = std::move(commands)}; }

Word word_of(std::string_view text) { return {{Part{.quoted = true, .text = std::string(text)}}}; }

}  // namespace

bash::Script parse(std::string_view text) {
  std::string storage;
  shell::Progress progress(text.size());
  std::vector<Command> commands = Parser(shell::clean_source(text, storage), progress).script();
  return {.commands = std::move(commands), .has_errors = progress.has_errors, .limit = std::move(progress.limit)};
}

// Up to the end of the text, or of the block that is open.
std::vector<Command> Parser::script() {
  std::vector<Command> commands;
  while (!at_end() && (open_blocks_ == 0 || peek() != ')')) {
    for (Command& next : line()) commands.push_back(std::move(next));
    if (!accept("\n") && !at_command_end()) note_error();
  }
  return commands;
}

std::vector<Command> Parser::line() {
  std::vector<Command> commands;
  for (Command::Joint joint = Command::Joint::always;;) {
    Command next = pipeline();
    next.joint = joint;
    const bool is_empty =
        next.kind == Kind::simple && next.words.empty() && next.assignments.empty() && next.redirects.empty();
    if (!is_empty) commands.push_back(std::move(next));
    if (peek() != '&' && !at("||")) return commands;
    joint = at("&&") ? Command::Joint::on_success : at("||") ? Command::Joint::on_failure : Command::Joint::always;
    take(joint == Command::Joint::always ? 1 : 2);
  }
}

Command Parser::pipeline() {
  Command first = command();
  if (peek() != '|' || at("||")) return first;
  Command pipe{.kind = Kind::pipeline};
  pipe.children.push_back(std::move(first));
  while (!at("||") && accept("|")) pipe.children.push_back(command());
  return pipe;
}

Command Parser::command() {
  const Level level(*this);
  take_while([](char c) { return contains("@ \t\r,;", c); });
  Command result;
  if (at_command_end()) return result;
  count_command();
  if (peek() == '(') return block();
  if (accept_keyword("if")) return if_command();
  if (accept_keyword("for")) return for_command();
  if (peek() == ':' || accept_keyword("rem")) {
    take_line();
  } else if (accept_keyword("set")) {
    set_command(result);
  } else {
    accept_keyword("call");
    simple_command(result);
  }
  return result;
}

Command Parser::block() {
  take(1);
  ++open_blocks_;
  Command result = group_of(script());
  --open_blocks_;
  expect(")");
  do {
    skip_blanks();
  } while (redirect(result));
  return result;
}

Command Parser::if_command() {
  Command test{.kind = Kind::test};
  take_switch();
  accept_keyword("not");
  const bool is_unary = accept_keyword("exist") || accept_keyword("defined") || accept_keyword("errorlevel");
  test.words.push_back(word(Until::delimiter));
  skip_blanks();
  if (!is_unary) {
    if (!accept("==")) take_while(is_alpha);  // equ, neq and so on.
    skip_blanks();
    test.words.push_back(word(Until::blank));
  }
  Command result{.kind = Kind::branches};
  result.children.push_back(group_of({}));
  result.children.back().children.push_back(std::move(test));
  result.children.push_back(group_of(line()));
  if (accept_keyword("else")) result.children.push_back(group_of(line()));
  return result;
}

Command Parser::for_command() {
  std::string switches;
  Word root;
  const std::size_t start = position_;
  while (!at_command_end() && !at_operator() && !(peek() == '%' && is_space(peek(at("%%") ? 3 : 2)))) {
    if (const std::string_view taken = take_switch(); !taken.empty()) {
      switches += to_lower(taken);
    } else {
      root = word(Until::blank);  // Or the options of /f.
      skip_blanks();
    }
  }
  const std::size_t root_size = since(start).size();
  take_while([](char c) { return c == '%'; });
  Command result{.kind = Kind::for_each, .name = "%" + std::string(take(is_space(peek()) ? 0 : 1))};
  skip_blanks();
  if (!accept_keyword("in")) note_error();
  result.words = for_items(contains(switches, "/f"));
  if (contains(switches, "/r")) {
    add_text(root, root.parts.empty() ? "**/" : "/**/");
    for (Word& item : result.words) {
      count_reread(root_size + root.parts.size() * sizeof(Part));
      if (!at_end()) item.parts.insert(item.parts.begin(), root.parts.begin(), root.parts.end());
    }
  }
  if (!accept_keyword("do")) note_error();
  const std::size_t outer = loop_letters_.size();
  loop_letters_ += result.name.substr(1);
  result.children = line();
  loop_letters_.resize(outer);
  return result;
}

// With /f, the items are what a command in quotes prints, or the lines of files.
std::vector<Word> Parser::for_items(bool reads_lines) {
  std::vector<Word> items;
  if (!accept("(")) return items;
  ++open_blocks_;
  skip_blanks();
  Part output{.kind = Part::Kind::command};
  if (reads_lines && at_any("'`")) {
    const std::string closer = std::string(take(1)) + ")";
    const std::string_view text = take(rest().find(closer));
    count_reread(text.size());
    output.body = Parser(replace_all(text, "^", ""), progress_).script();
    take(1);
  }
  for (;;) {
    take_while([](char c) { return is_space(c) || contains(",;=", c); });
    if (at_command_end() || at_operator()) break;
    items.push_back(word(Until::delimiter));
  }
  --open_blocks_;
  expect(")");
  skip_blanks();
  if (!reads_lines) return items;
  if (!items.empty()) {
    items.insert(items.begin(), word_of("type"));
    output.body.push_back({.words = std::move(items)});
  }
  std::vector<Word> lines(1);
  lines.front().parts.push_back(std::move(output));
  return lines;
}

// Without an equals sign, `set` prints variables.
void Parser::set_command(Command& command) {
  const bool is_computed = !take_switch().empty();
  const std::size_t start = position_;
  const bool quoted = accept("\"");
  const std::string_view name = take_while([](char c) { return !contains("=\n&|<>", c); });
  if (!accept("=")) {
    position_ = start;
    command.words.push_back(word_of("set"));
    return simple_command(command);
  }
  Word value;
  while (quoted && !at_end() && peek() != '\n' && !accept("\"")) {
    if (!variable(value, true)) add_text(value, take(1));
  }
  if (!quoted) value = word(Until::operator_only);
  for (Part& part : value.parts) part.quoted = true;
  if (is_computed) add_variable(value, "?", "unknown", true);
  command.assignments.push_back({.name = to_upper(trim(name))});
  command.assignments.back().values.push_back(std::move(value));
  for (skip_blanks(); !at_command_end(); skip_blanks()) {
    if (!redirect(command)) word(Until::blank);
  }
}

void Parser::simple_command(Command& command) {
  while (redirect(command)) skip_blanks();
  // These two need no blank after their name, and take the rest as one argument.
  Until until = Until::blank;
  if (accept_keyword("cd") || accept_keyword("chdir")) {
    take_switch();
    command.words.push_back(word_of("cd"));
    until = Until::operator_only;
  } else if (accept_keyword("echo")) {
    command.words.push_back(word_of("echo"));
    until = Until::operator_only;
  } else {
    for (const char* built_in : {"copy", "del", "dir", "erase", "md", "mkdir", "move", "rd", "rmdir", "type"}) {
      if (!command.words.empty() || !accept_keyword(built_in)) continue;
      command.words.push_back(word_of(built_in));
      until = Until::path_end;
    }
  }
  const bool jumps = command.words.empty() && (peek() == ':' || accept_keyword("goto") || accept_keyword("exit"));
  for (; !at_command_end(); skip_blanks()) {
    if (until == Until::path_end && (accept(",") || accept(";"))) continue;
    if (!redirect(command)) command.words.push_back(word(until));
  }
  if (jumps) command.words.clear();
}

bool Parser::redirect(Command& command) {
  using Direction = bash::Redirect::Kind;
  const bool numbered = is_digit(peek());
  if (!contains("<>", peek(numbered ? 1 : 0))) return false;
  const int written = peek() - '0';
  take(numbered ? 1 : 0);
  Direction kind = at(">>") ? Direction::append : peek() == '>' ? Direction::write : Direction::read;
  const int descriptor = numbered ? written : kind == Direction::read ? 0 : 1;
  take(kind == Direction::append ? 2 : 1);
  if (accept("&")) kind = Direction::duplicate;
  skip_blanks();
  count_piece();
  command.redirects.push_back({.kind = kind, .descriptor = descriptor, .target = word(Until::blank)});
  return true;
}

}  // namespace riskgate::cmd
