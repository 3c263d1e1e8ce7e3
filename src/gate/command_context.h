#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "analysis/analysis.h"
#include "gate/command_pattern.h"
#include "gate/redactor.h"

namespace riskgate {

// Something beside a command's words by which the call aims it: a variable, an earlier switch, or another host.
struct Choice {
  std::vector<std::string> words;  // {"RAILS_ENV=test"}, {"kubectx", "dev"} or {"on", "web"}.
  std::string variable;            // Its name, for a variable.
  bool known = true;
  std::string shared_target;  // What makes it a shared one, such as "production". Empty when nothing does.
};

// Where the commands of one call land, as far as the call itself decides that. config/contexts.txt has the knowledge.
class CommandContexts {
 public:
  CommandContexts(const Action& action, const Analysis& analysis);

  // Only those that can aim what the command does: no variable moves `rm`, and no cluster a `git push`.
  std::vector<Choice> choices(int index) const;
  // Where the command runs, as a path entry would name it. Empty when it does the same from anywhere.
  std::string folder(int index) const;
  // The names of the shared targets that the call picks for it: by its choices, a `cd`, or a flag such as --context.
  // A variable that the pattern names is left out.
  std::vector<std::string> shared_targets(int index, const CommandPattern& pattern) const;

 private:
  // Each takes in what the commands that it runs need.
  enum class Reach : std::uint8_t { files, git, anything };
  enum class Folder : std::uint8_t { any, repository, exact };

  static void add_variables(const ParsedCommand& command, Reach reach, std::vector<Choice>& choices);
  void add_switches(int index, Reach reach, std::vector<Choice>& choices) const;
  Folder folder_needed(int index) const;

  const Action& action_;
  const Analysis& analysis_;
  std::vector<Reach> reach_;
  std::vector<std::vector<const Effect*>> effects_;
  std::vector<std::vector<int>> children_;
  std::vector<std::pair<int, Reach>> switches_;
};

// The arguments of a tool's call that choose its target, such as project_id=shop.
std::vector<Choice> choices_of_tool(const Action& action);

// NAME=VALUE or the like, fit for the config and the log.
std::string redacted_text(const Choice& choice, const Action& action, const Redactor& redactor);

}  // namespace riskgate
