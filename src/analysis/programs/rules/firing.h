#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analysis/core/context.h"
#include "analysis/programs/rules/command_line.h"

namespace riskgate {

// One rule firing on one command: all that a reader gets.
struct Firing {
  Context& context;
  Scope& shell;  // The shell that runs the command. Only its built-in commands change it.
  Scope& scope;  // The command's own folder and variables.
  const Values& words;
  const CommandLine& arguments;
  const Stream& input;
  const ProgramRule& rule;
  bool only_hides =
      false;  // The rule only marks secrets, so a word that it cannot test leaves the call no less understood.

  // A flag or operand of the entry, a $VARIABLE, a 'literal', `words` for all arguments, or `stdin`.
  Values values(std::string_view subject) const;
  Values values_of(const std::vector<std::string_view>& names) const;
  bool has(std::string_view subject) const;
  // The text of its last value, else nothing.
  std::string text(std::string_view subject) const;
  bool holds(const Guard& guard) const;

  // The values of the rule's subjects, and of those after its `on`, in the rule's order.
  Values subjects() const { return values_of(rule.subjects); }
  Values hosts() const { return values_of(rule.hosts); }

  // The place that a subject names.
  static Target target_named(std::string name, std::string_view subject);
  // An effect with the rule's id, facts and wording, and its host if it has one.
  Effect effect(Verb verb, std::string_view target = "") const;
  void add(Effect effect) const { context.findings.add(scope, std::move(effect)); }
  void add_gap(Gap::Kind kind, std::string_view detail) const { context.findings.add_gap(scope, kind, detail); }
  // Output that holds a secret. It counts as revealed only if it reaches the agent.
  Stream secret_output(std::string_view name, const Facts& facts = {}) const;
};

// Fires the rules of the command's entry, and gives what it prints. With `from_project`, only a project's rules.
Stream apply_entry(Context& context, Scope& shell, Scope& scope, const Program& program, const Values& words,
                   const Stream& input, bool from_project = false);

}  // namespace riskgate
