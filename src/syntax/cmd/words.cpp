// Words: quotes, carets and variables.
#include "base/text.h"
#include "syntax/cmd/grammar.h"

namespace riskgate::cmd {

void Parser::skip_blanks() {
  do {
    take_while([](char c) { return c != '\n' && is_space(c); });
  } while (accept("^\n"));
}

bool Parser::at_operator() const { return at_any("&|<>"); }

bool Parser::at_command_end() const { return at_end() || at_any("&|\n") || (open_blocks_ > 0 && peek() == ')'); }

bool Parser::accept_keyword(std::string_view word) {
  const char next = peek(word.size());
  // cd.. and echo. are built-ins, and copy.exe is not.
  const bool ends =
      next == '.' ? !is_alpha(peek(word.size() + 1)) : next == '\0' || is_space(next) || contains("/\\()&|<>", next);
  if (!ends || !equals_ignoring_case(rest().substr(0, word.size()), word)) return false;
  take(word.size());
  skip_blanks();
  return true;
}

// Empty when none starts here.
std::string_view Parser::take_switch() {
  const std::string_view taken = take(peek() == '/' && is_alpha(peek(1)) && is_space(peek(2)) ? 2 : 0);
  skip_blanks();
  return taken;
}

// Takes at least one character, unless an operator or the command's end is next.
Word Parser::word(Until until) {
  const std::size_t start = position_;
  const bool is_switch = until == Until::path_end && peek() == '/';
  const auto ends_here = [&] {
    if (at_command_end() || at_operator()) return true;
    if (position_ == start) return false;
    if (until == Until::delimiter && at_any(",;=")) return true;
    if (until == Until::path_end && at_any(",;")) return true;
    if (!is_space(peek())) return is_switch && peek() == '/';
    // Blanks inside a path or a value belong to it, and those at its end do not.
    return until != Until::operator_only || contains("&|<>\n", peek(1)) || peek(1) == '\0' ||
           (is_digit(peek(1)) && peek(2) == '>');
  };
  Word result;
  for (bool quoted = false; quoted ? !at_end() && peek() != '\n' : !ends_here();) {
    if (accept("\"")) {
      quoted = !quoted;
      add_text(result, "");
    } else if (!quoted && accept("^")) {
      if (!accept("\n")) add_text(result, take(1));
    } else if (!variable(result, quoted || until == Until::operator_only)) {
      add_text(result, take(1));
    }
  }
  return result;
}

// %NAME%, or !NAME! with delayed expansion. False when the mark is only text.
bool Parser::variable(Word& word, bool quoted) {
  constexpr std::size_t k_longest = 128;
  if (!at_any("%!")) return false;
  if (peek() == '%' && argument_variable(word, quoted)) return true;
  if (at("%%")) {
    add_text(word, take(2).substr(1));
    return true;
  }
  const std::string_view ahead = rest().substr(1, k_longest);
  const std::size_t end = ahead.find(peek());
  std::string_view inside = ahead.substr(0, end);
  const std::string_view name = take_until(inside, ':');
  if (end == std::string_view::npos || name.empty() || name.find_first_of(" \n\"&|%") != std::string_view::npos)
    return false;
  take(end + 2);
  const std::string upper = to_upper(name);
  add_variable(word, upper == "CD" ? "PWD" : upper, inside.empty() ? "" : "unknown", quoted);
  return true;
}

// %1, %*, %~dp0, and a loop's %%f or %%~nxf.
bool Parser::argument_variable(Word& word, bool quoted) {
  std::size_t end = at("%%") ? 2 : 1;
  const auto is_name = [&](char c) { return contains(loop_letters_, c) || (!at("%%") && (is_digit(c) || c == '*')); };
  std::string modifiers;
  if (peek(end) == '~') {
    for (++end; contains("fdpnxsatz", peek(end)) && modifiers.size() < 9; ++end) modifiers += peek(end);
    for (; !is_name(peek(end)) && !modifiers.empty(); --end) modifiers.pop_back();
  }
  const char name = peek(end);
  // On a command line, %f is the loop's and %folder% is not.
  if (!is_name(name) || (end == 1 && is_alpha(name) && is_word_char(peek(2)))) return false;
  take(end + 1);
  const std::string variable = name == '*' ? "@" : is_digit(name) ? std::string(1, name) : std::string{'%', name};
  add_variable(word, variable, is_one_of(modifiers, {"", "f", "dp", "dpnx"}) ? "" : "unknown", quoted || name != '*');
  if (modifiers == "dp") add_text(word, "/../");
  return true;
}

// Quotes do not tame a wildcard here, and nothing else in text is special.
void Parser::add_text(Word& word, std::string_view text) {
  const bool quoted = text.find_first_of("*?") == std::string_view::npos;
  if (word.parts.empty() || word.parts.back().kind != Part::Kind::text || word.parts.back().quoted != quoted) {
    count_piece();
    word.parts.push_back({.quoted = quoted});
  }
  word.parts.back().text += text;
}

void Parser::add_variable(Word& word, std::string_view name, std::string_view operation, bool quoted) {
  count_piece();
  word.parts.push_back({Part::Kind::parameter, quoted, std::string(name), std::string(operation)});
}

}  // namespace riskgate::cmd
