// All that the analysis says of one call, and all that the judge may see of it.
#pragma once

#include <string>
#include <vector>

#include "base/json.h"
#include "facts/effect.h"
#include "facts/environment.h"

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
};

// The forms that `check --json` and the log use. Reading gives back all that the local judge needs.
Json to_json(const Effect& effect);
Json to_json(const Gap& gap);
Analysis analysis_from_json(const Json& effects, const Json& gaps);

}  // namespace riskgate
