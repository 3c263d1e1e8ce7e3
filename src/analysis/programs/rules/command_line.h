#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "analysis/core/value.h"
#include "analysis/programs/rules/word_role.h"
#include "knowledge/program.h"

namespace riskgate {

// A command's words, read by the grammar of its entry.
struct CommandLine {
  struct GivenFlag {
    const FlagForm* flag;
    Value value;
  };

  const Program* entry = nullptr;  // The innermost subcommand. Null when it is unknown.
  Syntax syntax;
  std::string id;     // As it was called: "git.push".
  std::string title;  // The same for a person: "git push".
  std::vector<GivenFlag> flags;
  Values operands;
  std::size_t before_separator = std::string_view::npos;  // How many operands stand before `--`.
  std::vector<std::pair<std::string, Value>> assignments;
  bool is_cmdlet = false;
  bool is_guessed = false;  // The entry was reached by a pattern, or past a group that is not listed.
  bool wants_help = false;
  std::vector<Gap> gaps;

 private:
  friend struct Firing;

  // The values of a flag, by any of its spellings, or the words of an operand.
  Values values(std::string_view name) const;
  bool has(std::string_view name) const;
};

// The first word is the program's name.
CommandLine match_arguments(const Program& program, const Values& words);
// The same, for a caller that has no use for the gaps: flags that are not listed are not weighed.
CommandLine sort_arguments(const Program& program, const Values& words);
// Those of the words up to the first subcommand that is unknown.
std::vector<WordRole> match_roles(const Program& program, const Values& words);
// For each word, the words that say the same with every listed flag under its first name, and apart from its value.
std::vector<std::vector<std::string>> match_spellings(const Program& program, const Values& words);

}  // namespace riskgate
