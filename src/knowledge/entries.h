#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The layout of a knowledge file: statements, each with the lines indented below it.
namespace riskgate {

// Some lines of a file.
struct Passage {
  std::string_view text;
  std::string_view file;
  int line = 1;
  bool from_project = false;
  // Built-in text has no comments or indentation. Each line starts with the size of its statement's body, so that
  // passing over a subcommand costs the same however much is known about it.
  bool is_built_in = false;

  [[noreturn]] void reject(std::string_view problem) const;
};

struct Statement {
  std::string_view keyword;
  Passage rest;  // Of its first line, with any comment still on it.
  Passage body;

  std::string_view arguments() const;
};

// Removes the next statement from the passage.
std::optional<Statement> take_statement(Passage& passage);

struct ProgramEntry {
  std::vector<std::string_view> names;
  bool extends = false;
  Passage body;
};

std::vector<ProgramEntry> split_entries(Passage file);

// Where the built-in text holds an entry. Plain integers, so that the index needs no work at start-up.
struct IndexRow {
  std::uint32_t name_start;
  std::uint32_t name_size;
  std::uint32_t body_start;
  std::uint32_t body_size;
};

}  // namespace riskgate
