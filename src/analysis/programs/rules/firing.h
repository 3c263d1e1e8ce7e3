#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analysis/core/context.h"
#include "analysis/programs/rules/command_line.h"
#include "base/word_list.h"

namespace riskgate {

// One rule firing on one command.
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

  bool holds(const Guard& guard) const;

  // The values of the rule's subjects, and of those after its `on`, in the rule's order.
  Values subjects() const { return subject_values(rule.subjects); }
  Values hosts() const { return subject_values(rule.hosts); }
  // The values of those flags and operands of the list that the entry has.
  Values values_among(const WordList& names) const { return subject_values(names.words()); }
  Values variable(std::string_view name) const;

  // The place that a subject names.
  static Target target_named(std::string name, std::string_view subject);
  // An effect with the rule's id, facts and wording, and its host if it has one.
  Effect effect(Verb verb, std::string_view target = "") const;
  void add(Effect effect) const { context.findings.add(scope, std::move(effect)); }
  void add_gap(Gap::Kind kind, std::string_view detail) const { context.findings.add_gap(scope, kind, detail); }
  // Output that holds a secret. It counts as revealed only if it reaches the agent.
  Stream secret_output(std::string_view name, const Facts& facts = {}) const;

 protected:
  // A subject is a flag or operand of the entry, a $VARIABLE, a 'literal', `words` for all arguments, or `stdin`.
  // Readers get at these through ReaderCall, which checks the name.
  Values subject_values(std::string_view subject) const;
  bool has_subject(std::string_view subject) const;

 private:
  Values subject_values(const std::vector<std::string_view>& names) const;
  bool passes(const Test& test) const;
  bool passes(const std::vector<Test>& tests) const;
};

}  // namespace riskgate
