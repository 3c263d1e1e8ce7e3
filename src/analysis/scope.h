#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/environment.h"
#include "analysis/value.h"

namespace riskgate {

namespace bash {
struct Command;
}

// The shell whose built-in commands and aliases apply.
enum class Dialect : std::uint8_t { posix, powershell, cmd };

// The state of a shell, and where it runs. A child sees its parent's variables and must not outlive it.
class Scope {
 public:
  Value cwd;  // Absolute and normal, when it is known.
  Dialect dialect = Dialect::posix;
  std::string host;  // Empty on this machine.
  Facts facts;       // Those that every effect inherits: remote, container, unseen.
  int command = k_no_command;
  Values traps;          // Code that runs when the list of commands that set it ends.
  bool in_loop = false;  // A variable may have another value in the next round.

  Scope child() const;
  // A shell on another machine or in a container, which has none of this one's variables.
  Scope elsewhere(std::string_view other_host, const Facts& where) const;
  bool is_elsewhere() const { return facts.has_any({Fact::remote, Fact::container}); }

  // Several values for an array. The arguments are named "@", and the script "0". Null when it was never set here.
  const Values* variable(std::string_view name) const;
  void set(std::string_view name, Values values);
  void unset(std::string_view name);
  // From now on, commands get this variable.
  void export_variable(std::string_view name);
  const Environment& environment() const { return environment_; }
  const bash::Command* function(std::string_view name) const;
  void define(std::string_view name, const bash::Command& body) { functions_[std::string(name)] = &body; }

  // Takes over what a child changed.
  void take_over(const Scope& child);
  // The same, when that child may or may not have run. What differs becomes unknown, and keeps its choices if few.
  void merge_possible(const Scope& child);
  // Null unless such a merge left it in doubt.
  const std::vector<Values>* choices_of(std::string_view name) const;
  const std::vector<Values>* choices_of_cwd() const;
  void settle_cwd(Value choice);

 private:
  struct Variable {
    Values values;
    std::vector<Values> choices;
  };

  const Variable* find(std::string_view name) const;

  const Scope* parent_ = nullptr;
  Environment environment_;
  std::shared_ptr<const std::vector<Values>> cwd_choices_;
  std::map<std::string, Variable, std::less<>> variables_;
  std::map<std::string, const bash::Command*, std::less<>> functions_;
};

}  // namespace riskgate
