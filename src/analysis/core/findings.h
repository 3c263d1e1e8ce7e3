// What one analysis has found so far. Nothing is ever taken out of it.
#pragma once

#include <cstddef>
#include <string_view>

#include "analysis/core/budget.h"
#include "analysis/core/scope.h"
#include "analysis/core/stream.h"
#include "analysis/core/working_tree.h"
#include "facts/analysis.h"

namespace riskgate {

class Findings {
 public:
  Findings(Budget& budget, WorkingTree& tree) : budget_(budget), tree_(tree) {}

  // The effect inherits the scope's facts, host and command. Returns its place among the effects.
  std::size_t add(const Scope& scope, Effect effect);
  void add_gap(const Scope& scope, Gap::Kind kind, std::string_view detail, Facts facts = {});
  std::size_t gap_count() const { return found_.gaps.size(); }
  // Those with no telling name near them: neither `by_name` nor `in_routine`.
  std::size_t nameless_gap_count() const { return nameless_gaps_; }
  // Whether a program or script has run that may have changed anything.
  bool has_unread_code() const { return has_unread_code_; }
  const Analysis& so_far() const { return found_; }
  // None for k_no_command.
  const std::vector<std::string>& words_of(int command) const;
  // To add what only the rest of its command can tell.
  Effect& effect_at(std::size_t place) { return found_.effects[place]; }
  int add_command(const Scope& scope, const Environment& environment, const Values& words);
  void add_trace(Trace trace);
  // The stream reaches the agent, with any secret in it.
  void show(const Scope& scope, const Stream& output);

  // With the working tree's answers.
  Analysis take();

 private:
  Budget& budget_;
  WorkingTree& tree_;
  Analysis found_;
  std::size_t nameless_gaps_ = 0;
  bool has_unread_code_ = false;
  const std::vector<std::string> no_words_;
};

}  // namespace riskgate
