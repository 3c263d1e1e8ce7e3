#include "knowledge/entries.h"

#include <charconv>

#include "base/error.h"
#include "base/text.h"

namespace riskgate {
namespace {

// Nothing for a blank line or a comment.
std::optional<std::size_t> indentation(std::string_view lines) {
  std::size_t depth = 0;
  while (depth < lines.size() && lines[depth] != '\n' && is_space(lines[depth])) ++depth;
  if (depth == lines.size() || lines[depth] == '\n' || lines[depth] == '#') return std::nullopt;
  return depth;
}

Passage take_line(Passage& passage) {
  Passage line = passage;
  line.text = trim(take_until(passage.text, '\n'));
  ++passage.line;
  return line;
}

Statement take_built_in_statement(Passage& passage) {
  std::string_view line = take_until(passage.text, '\n');
  std::size_t body_size = 0;
  line = {std::from_chars(line.begin(), line.end(), body_size).ptr, line.end()};
  Statement statement{take_until(line, ' '), passage, passage};
  statement.rest.text = line;
  statement.body.text = passage.text.substr(0, body_size);
  passage.text.remove_prefix(body_size);
  return statement;
}

}  // namespace

void Passage::reject(std::string_view problem) const {
  const bool was_pasted = contains(problem, "\u00A0") || contains(text.substr(0, text.find('\n')), "\u00A0");
  fail("{}:{}: {}{}", file, line, problem,
       was_pasted ? "; the line holds a no-break space, which is not white space" : "");
}

std::string_view Statement::arguments() const {
  if (rest.is_built_in) return rest.text;
  return rest.text.starts_with("# ") ? "" : trim(rest.text.substr(0, rest.text.find(" # ")));
}

std::optional<Statement> take_statement(Passage& passage) {
  if (passage.is_built_in && !passage.text.empty()) return take_built_in_statement(passage);
  while (!passage.text.empty() && !indentation(passage.text)) take_line(passage);
  if (passage.text.empty()) return std::nullopt;
  const std::size_t depth = indentation(passage.text).value_or(0);
  Statement statement{.rest = take_line(passage), .body = passage};
  statement.keyword = take_word(statement.rest.text);
  statement.rest.text = trim(statement.rest.text);
  for (; !passage.text.empty() && indentation(passage.text).value_or(depth + 1) > depth; ++passage.line) {
    take_until(passage.text, '\n');
  }
  statement.body.text.remove_suffix(passage.text.size());
  return statement;
}

std::vector<ProgramEntry> split_entries(Passage file) {
  if (contains(trim(file.text.substr(0, file.text.find('\n'))), '\r'))
    file.reject("lines end in CR alone; save it with LF or CRLF");
  std::vector<ProgramEntry> entries;
  while (const std::optional<Statement> statement = take_statement(file)) {
    if (!is_one_of(statement->keyword, {"program", "extend"})) {
      statement->rest.reject(
          fmt::format("an entry starts with \"program\" or \"extend\", not \"{}\"; indent what belongs to one",
                      statement->keyword));
    }
    entries.push_back({split_words(statement->arguments()), statement->keyword == "extend", statement->body});
    if (entries.back().names.empty()) statement->rest.reject("the program has no name");
  }
  return entries;
}

}  // namespace riskgate
