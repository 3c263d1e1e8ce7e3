// What names say, by config/names.txt. Each gives nothing when the name does not tell.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "facts/effect.h"

namespace riskgate {

// By the name of a task, or the path of a script.
std::optional<Verb> verb_of_task(std::string_view path);
std::optional<Verb> verb_of_goal(std::string_view goal);

// A command that is not understood, as far as its words can be told apart.
struct OwnWords {
  std::string names;  // Those that may be its subcommands, in their order.
  std::string values;
  std::vector<std::string> flags;
};

std::optional<Verb> verb_of_command(const OwnWords& command, bool is_remote);
// For one that is known only to read: `reveals` if it gets a secret, and `reads` if it may.
std::optional<Verb> verb_of_getter(const OwnWords& command);

// Whether a flag's name, as in --force-sync or -Overwrite, speaks of harm or reach.
bool names_harm(std::string_view flag);

// Whether the word after this flag of an unknown program is likely a subcommand, and not just its value.
bool precedes_subcommand(std::string_view flag);

// `named_routine` and `named_harmful`, by a command's words and by what was not understood in it.
Facts facts_of_words(const std::vector<std::string>& words, std::string_view detail);

// The first word that destroys, such as "rm" or "reset --hard", in text that cannot be parsed.
std::optional<std::string_view> find_destructive_word(std::string_view text);

}  // namespace riskgate
