#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "facts/effect.h"
#include "knowledge/entries.h"
#include "knowledge/readers.h"

// One entry of the command knowledge, as docs/command-knowledge.md describes it. All text points into its file.
namespace riskgate {

enum class ValueType : std::uint8_t {
  plain,
  cwd,      // The program changes to this folder first.
  opaque,   // It can make the program do anything.
  at_path,  // It counts only as @FILE.
  command,  // It and all later words belong to another command.
};

struct FlagForm {
  enum class Takes : std::uint8_t { nothing, value, attached_value, named_value };
  std::string_view names;  // Joined by |.
  Takes takes = Takes::nothing;
  ValueType type = ValueType::plain;

  bool has_name(std::string_view name) const;
};

struct Operand {
  std::string_view name;
  ValueType type = ValueType::plain;
  bool many = false;
};

struct Test {
  enum class Kind : std::uint8_t { present, matches, differs };
  std::string_view subject;
  Kind kind = Kind::present;
  std::string_view globs;
  bool continues = false;  // Joined to the test before it by `and`, which binds tighter than `or`.
};

struct Guard {
  std::vector<Test> when;
  std::vector<Test> unless;
};

struct ProgramRule {
  std::string_view name;
  std::string_view action;  // A verb, or the name of a reader.
  std::optional<Verb> verb;
  std::optional<Reader> reader;
  std::vector<std::string_view> subjects;
  std::vector<std::string_view> hosts;
  Facts facts;
  Guard guard;
  std::string_view says;
  std::string_view safer;
  Passage examples;
};

struct Output {
  enum class Kind : std::uint8_t { nothing, summary, input, lines, derived, paths, download, decoded, processes };
  Kind kind = Kind::nothing;
  Guard guard;
};

struct Syntax {
  bool flags_first = false;
  bool any_flags = false;
  bool long_flags = false;
  bool windows = false;
  bool powershell = false;
  bool assignments = false;
  bool closed = false;
  bool in_project = false;
  bool help_word = false;
};

struct Program;

// Parsed on first use: a call of git needs one of well over a hundred.
class Subcommand {
 public:
  Subcommand(std::string_view names, const Passage& body) : names_(names), body_(body) {}

  std::string_view names() const { return names_; }
  bool has_name(std::string_view name) const;
  void extend(const Passage& body) { extensions_.push_back(body); }
  bool is_only_built_in() const { return (extensions_.empty() ? body_ : extensions_.back()).is_built_in; }
  const Program& program() const;

 private:
  std::string_view names_;
  Passage body_;
  std::vector<Passage> extensions_;
  mutable std::shared_ptr<const Program> program_;
};

struct Program {
  std::string_view name;
  Syntax syntax;
  std::vector<FlagForm> flags;
  std::vector<Operand> operands;
  std::vector<ProgramRule> rules;
  std::vector<Output> outputs;
  std::vector<Subcommand> subcommands;
  std::size_t earlier_subcommands = 0;  // Those from passages before the one being parsed.

  bool is_cmdlet() const { return name.starts_with("ps:"); }
};

// Adds the body's statements to the program. Throws Error with the file and line.
void parse_into(Program& program, const Passage& body);

}  // namespace riskgate
