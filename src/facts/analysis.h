// The vocabulary of a call: what an agent asked for (action.h), and all that the analysis says of it (effect.h).
//
// It is a library of its own so that the analysis and the judge can share it without seeing each other. An effect is a
// verb with a set of facts, and no sentence or score. So one analysis answers every question of every spec, the policy
// is a table, and a log of effects can be judged again by a later policy, after the files are gone. The price is that
// the names are a file format.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/json.h"
#include "facts/effect.h"
#include "facts/environment.h"
#include "facts/saving.h"
#include "facts/trace.h"

namespace riskgate {

// A command that the call runs, directly or through a wrapper, script or task.
struct ParsedCommand {
  std::vector<std::string> words;  // Expanded as far as is known, without leading assignments and redirects.
  bool known = true;               // False when a word has a part that only the running shell knows.
  int parent = k_no_command;       // The command that runs this one.
  Environment environment;
  std::string folder;  // Where it starts: absolute, or with a part that only the running shell knows.
  std::string host;    // The other machine or the container that it runs in, if any.
};

// A literal value that flows into a secret's name, a password flag, a login's input or a secret file.
struct NotedSecret {
  std::string value;  // As the shell has delimited it, without its quotes.
  std::string lead;   // The name or flag before it.
  bool sure = true;   // False in a file or store that holds plain settings too.
};

// Its text is not redacted.
struct Analysis {
  std::vector<Effect> effects;
  std::vector<Gap> gaps;
  std::vector<ParsedCommand> commands;
  std::vector<NotedSecret> secrets;  // They may be anywhere in the rest, with nothing to mark them.
  std::vector<Endangered> endangered;
  std::vector<Trace> traces;
};

// The forms that `check --json` and the log use. Reading gives back all that the local judge needs.
Json to_json(const Effect& effect);
Json to_json(const Gap& gap);
// Nothing when its verb is a later release's.
std::optional<Effect> effect_from_json(const Json& json);
Gap gap_from_json(const Json& json);

}  // namespace riskgate
