// Plain makefiles: variables, conditions, includes, rules and their prerequisites.
// Make decides while it reads, so what a makefile says depends on the variables that it is read with.
#pragma once

#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "syntax/tasks/make_variables.h"

namespace riskgate {

struct MakeRule {
  std::string prerequisites;
  std::vector<std::string> recipe;
};

// A rule as it applies to one target.
struct MakeMatch {
  const MakeRule* rule = nullptr;
  std::string stem;  // What a pattern's % stands for.

  std::vector<std::string> prerequisites() const;
};

struct Makefile {
  // `settings` are the command line's NAME=VALUE.
  Makefile(std::string_view text, const std::vector<std::string>& settings, MakeSurroundings& outside);

  std::string default_goal();
  // Patterns count for names such as deploy-%, not for the many files that are compiled alike.
  std::vector<MakeMatch> rules_for(const std::string& target) const;
  // The text for each shell that the recipe starts.
  std::vector<std::string> commands_of(const std::string& target, const MakeMatch& match);

  MakeVariables variables;
  std::vector<std::pair<std::string, std::string>> exported;  // Those whose values are known.
  std::vector<std::string> early_commands;  // Make runs these as it reads the file, whatever the goal.

 private:
  class Parser;

  bool is_one_shell_;
  std::string first_;
  std::deque<MakeRule> rules_;
  std::multimap<std::string, const MakeRule*> targets_;
  std::vector<std::pair<std::string, const MakeRule*>> patterns_;
};

}  // namespace riskgate
