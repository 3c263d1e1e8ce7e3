// A build step: compile_knowledge PROGRAMS.h NAMES.h FILE... checks the knowledge files and writes two headers.
// The first has one text and a sorted index, so the hook parses only the entries that a call needs and its start-up
// does not grow with the knowledge. The second has the flags and operands that each reader may ask for.
#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <list>
#include <map>
#include <set>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "knowledge/validation.h"

namespace riskgate {
namespace {

struct Row {
  std::string name;
  bool extends;
  std::size_t body_start;
  std::size_t body_size;
  Passage body;
};

// Without the examples, and in the form that Passage describes.
std::string built_in_text(Passage body) {
  std::string text;
  while (const std::optional<Statement> statement = take_statement(body)) {
    if (is_one_of(statement->keyword, {"yes", "no"})) continue;
    const bool is_prose = is_one_of(statement->keyword, {"says", "safer"});
    const std::string below = built_in_text(statement->body);
    text += fmt::format("{}{} {}\n{}", below.size(), statement->keyword,
                        is_prose ? statement->rest.text : statement->arguments(), below);
  }
  return text;
}

// Sorted by name, with each program's entry before its extensions.
std::vector<Row> rows_of(const std::vector<Passage>& files, std::string& bodies) {
  std::vector<Row> rows;
  for (const Passage& file : files) {
    for (const ProgramEntry& entry : split_entries(file)) {
      const std::size_t start = bodies.size();
      bodies += built_in_text(entry.body);
      for (const std::string_view name : entry.names) {
        rows.push_back({to_lower(name), entry.extends, start, bodies.size() - start, entry.body});
      }
    }
  }
  std::stable_sort(rows.begin(), rows.end(), [](const Row& a, const Row& b) {
    return a.name != b.name ? a.name < b.name : a.extends < b.extends;
  });
  return rows;
}

std::string programs_header(const std::vector<Row>& rows, const std::string& bodies) {
  std::string names;
  std::string index;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Row& row = rows[i];
    const bool is_first = i == 0 || rows[i - 1].name != row.name;
    if (is_first == row.extends)
      fail("\"{}\" needs exactly one \"program\" entry; the others say \"extend\"", row.name);
    index += fmt::format("{{{},{},{},{}}},\n", names.size(), row.name.size(), row.body_start, row.body_size);
    names += row.name;
  }
  return fmt::format(
      "#pragma once\n#include \"knowledge/entries.h\"\nnamespace riskgate::embedded {{\ninline constexpr char "
      "k_program_names[] = R\"text({})text\";\n"
      "inline constexpr IndexRow k_program_index[] = {{\n{}}};\n"
      "inline constexpr char k_program_bodies[] = R\"text({})text\";\n}}\n",
      names, index, bodies);
}

std::string reader_names_header(const std::vector<Row>& rows) {
  std::map<std::string_view, std::set<std::string_view>> names_by_reader;
  for (auto row = rows.begin(); row != rows.end();) {
    Program program{.name = row->name};
    for (; row != rows.end() && row->name == program.name; ++row) parse_into(program, row->body);
    validate(program, [&](const ProgramRule& rule, const std::string& /*id*/, const auto& names) {
      if (rule.reader) names_by_reader[rule.action].insert(names.begin(), names.end());
    });
  }
  std::string lists = "template <Reader> inline constexpr std::array<std::string_view, 0> k_names_of{};\n";
  for (const auto& [reader, names] : names_by_reader) {
    lists += fmt::format(
        "template <>\ninline constexpr "
        "std::array<std::string_view, {}> k_names_of<Reader::{}>{{\"{}\"}};\n",
        names.size(), reader, join(names, "\", \""));
  }
  return fmt::format("#pragma once\n#include <array>\nnamespace riskgate::embedded {{\n{}}}\n", lists);
}

void compile(const std::string& programs, const std::string& reader_names, const std::vector<std::string>& paths) {
  std::list<std::string> texts;
  std::vector<Passage> files;
  for (const std::string& path : paths) files.push_back({texts.emplace_back(read_file(path)), path});
  std::string bodies;
  const std::vector<Row> rows = rows_of(files, bodies);
  const std::string index = programs_header(rows, bodies);
  replace_file(reader_names, reader_names_header(rows));
  replace_file(programs, index);
}

}  // namespace
}  // namespace riskgate

int main(int count, char** arguments) try {
  riskgate::compile(arguments[1], arguments[2], {arguments + 3, arguments + count});
  return 0;
} catch (const riskgate::Error& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
