// A build step: compile_knowledge HEADER FILE... turns the knowledge files into one text and a sorted index.
// The hook then parses only the entries that a call needs, so its start-up does not grow with the knowledge.
#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "knowledge/entries.h"

namespace riskgate {
namespace {

struct Row {
  std::string name;
  bool extends;
  std::size_t body_start;
  std::size_t body_size;
};

void append_without_examples(std::string& text, Passage body, std::size_t depth) {
  while (const std::optional<Statement> statement = take_statement(body)) {
    if (is_one_of(statement->keyword, {"yes", "no"})) continue;
    const bool is_prose = is_one_of(statement->keyword, {"says", "safer"});
    text += fmt::format("{}{} {}\n", std::string(depth, ' '), statement->keyword,
                        is_prose ? statement->rest.text : statement->arguments());
    append_without_examples(text, statement->body, depth + 1);
  }
}

std::string compile(const std::vector<std::string>& files) {
  std::string bodies;
  std::vector<Row> rows;
  for (const std::string& file : files) {
    const std::string text = read_file(file);
    for (const ProgramEntry& entry : split_entries({text, file})) {
      const std::size_t start = bodies.size();
      append_without_examples(bodies, entry.body, 0);
      for (const std::string_view name : entry.names) {
        rows.push_back({to_lower(name), entry.extends, start, bodies.size() - start});
      }
    }
  }
  std::stable_sort(rows.begin(), rows.end(), [](const Row& a, const Row& b) {
    return a.name != b.name ? a.name < b.name : a.extends < b.extends;
  });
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
      "#pragma once\nnamespace riskgate::embedded {{\ninline constexpr char k_program_names[] = R\"text({})text\";\n"
      "inline constexpr IndexRow k_program_index[] = {{\n{}}};\n"
      "inline constexpr char k_program_bodies[] = R\"text({})text\";\n}}\n",
      names, index, bodies);
}

}  // namespace
}  // namespace riskgate

int main(int count, char** arguments) try {
  riskgate::replace_file(arguments[1], riskgate::compile({arguments + 2, arguments + count}));
  return 0;
} catch (const riskgate::Error& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
