// Redirects, here-strings and heredocs.
#include <algorithm>
#include <array>
#include <utility>

#include "base/text.h"
#include "syntax/bash/grammar.h"

namespace riskgate::bash {
namespace {

using Kind = Redirect::Kind;
constexpr int k_both = Redirect::k_output_and_errors;

struct Operator {
  std::string_view token;
  Kind kind;
  int descriptor;
};

// Longest first.
constexpr auto k_operators = std::to_array<Operator>({
    {"<<<", Kind::text, 0},
    {"<<-", Kind::text, 0},
    {"<<", Kind::text, 0},
    {"<&", Kind::duplicate, 0},
    {"<>", Kind::write, 0},
    {"<", Kind::read, 0},
    {"&>>", Kind::append, k_both},
    {"&>", Kind::write, k_both},
    {">>&", Kind::append, k_both},
    {">>", Kind::append, 1},
    {">&", Kind::duplicate, 1},
    {">", Kind::write, 1},
});

bool names_descriptor(const Word& word) {
  const std::optional<std::string> text = literal_text(word);
  return text && text->find_first_not_of("0123456789-") == std::string::npos;
}

bool ends_with_continuation(std::string_view line) {
  return (line.size() - (line.find_last_not_of('\\') + 1)) % 2 == 1;
}

std::string_view without_leading_tabs(std::string_view line) {
  return line.substr(std::min(line.find_first_not_of('\t'), line.size()));
}

std::string strip_tabs(std::string_view body) {
  std::string stripped;
  while (!body.empty()) stripped.append(without_leading_tabs(take_until(body, '\n'))) += '\n';
  return stripped;
}

}  // namespace

// False when none starts here.
bool Parser::redirect(Command& command) {
  const std::optional<int> written = descriptor();
  if (!at_any("<>&") || peek(1) == '(') return false;
  const auto found =
      std::find_if(k_operators.begin(), k_operators.end(), [&](const Operator& known) { return at(known.token); });
  if (found == k_operators.end()) return false;

  count_piece();
  const std::string_view token = take(found->token.size());
  if (contains(token, '>') && at_any("|!")) take(1);  // Overrides noclobber.
  skip_blanks();
  command.redirects.push_back({.kind = found->kind, .descriptor = written.value_or(found->descriptor)});
  if (token == "<<" || token == "<<-") {
    start_heredoc(command, token == "<<-");
    return true;
  }
  Redirect& added = command.redirects.back();
  added.target = redirect_target();
  if (token == "<<<") {
    for (Part& part : added.target.parts) part.quoted = true;
  } else if (token == ">&" && added.descriptor == 1 && !names_descriptor(added.target)) {
    added.kind = Kind::write;
    added.descriptor = k_both;
  }
  return true;
}

// Takes the 2 of 2>file, or the {name} of {name}>file.
std::optional<int> Parser::descriptor() {
  constexpr std::size_t k_max_digits = 9;
  const bool named = peek() == '{';
  std::size_t length = named ? 1 : 0;
  while (named ? is_word_char(peek(length)) : is_digit(peek(length)) && length < k_max_digits) ++length;
  if (named && (length == 1 || peek(length++) != '}')) return std::nullopt;
  if (length == 0 || (peek(length) != '<' && peek(length) != '>') || peek(length + 1) == '(') return std::nullopt;
  return static_cast<int>(parse_integer(take(length)).value_or(Redirect::k_named));
}

Word Parser::redirect_target() {
  if (!at_word()) note_error();
  return word();
}

void Parser::start_heredoc(Command& command, bool strips_tabs) {
  const std::size_t start = position_;
  const std::optional<std::string> literal = literal_text(redirect_target());
  std::string written = replace_all(since(start), "\\\n", "");
  if (written.empty()) return;
  // The shell removes the delimiter's quotes, and expands nothing in it.
  const bool quoted = std::erase_if(written, [](char c) { return contains("'\"\\", c); }) > 0;
  heredocs_.push_back({.delimiter = literal.value_or(written),
                       .expands = !quoted,
                       .strips_tabs = strips_tabs,
                       .redirect_index = command.redirects.size() - 1});
}

void Parser::bind_heredocs(Command& command, std::size_t first) {
  for (std::size_t i = first; i < heredocs_.size(); ++i) {
    heredocs_[i].target = &command.redirects[heredocs_[i].redirect_index].target;
  }
}

void Parser::read_heredocs() {
  for (const Heredoc& heredoc : heredocs_) {
    std::string stripped;
    std::string_view body = heredoc_body(heredoc);
    if (heredoc.strips_tabs) body = stripped = strip_tabs(body);
    if (heredoc.expands) {
      *heredoc.target = expanded_text(body);
    } else {
      add_text(*heredoc.target, body, true);
    }
  }
  heredocs_.clear();
}

// Also takes the line that ends the body. Without one the body runs to the end, as in the shell.
std::string_view Parser::heredoc_body(const Heredoc& heredoc) {
  const std::size_t start = position_;
  std::string joined;
  while (!at_end()) {
    const std::size_t line_start = position_;
    std::string_view line = logical_line(heredoc.expands, joined);
    if (heredoc.strips_tabs) line = without_leading_tabs(line);
    if (!consume_prefix(line, heredoc.delimiter)) continue;
    if (in_substitution_ && line.starts_with(')')) {
      position_ = text_.find(')', line_start + heredoc.delimiter.size());
    } else if (!line.empty() && line != "\r") {
      continue;
    }
    return text_.substr(start, line_start - start);
  }
  return since(start);
}

std::string_view Parser::logical_line(bool joins, std::string& storage) {
  storage.clear();
  for (;;) {
    const std::string_view line = take_line();
    const bool continues = !take(1).empty() && joins && ends_with_continuation(line);
    if (!continues) return storage.empty() ? line : std::string_view(storage.append(line));
    storage.append(line.substr(0, line.size() - 1));
  }
}

}  // namespace riskgate::bash
