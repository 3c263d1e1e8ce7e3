#include "analysis/bash/outcomes.h"

#include <algorithm>
#include <map>
#include <vector>

namespace riskgate::bash {
namespace {

constexpr std::size_t k_most_outcomes = 8;
// For the whole call, since a command that is run again may be a function with doubts of its own.
constexpr std::size_t k_most_extra_runs = 500;

using Doubts = std::map<std::string_view, const std::vector<Values>*>;

void gather_doubts(const Scope& scope, const Word& word, Doubts& doubts) {
  for (const Part& part : word.parts) {
    if (part.kind != Part::Kind::parameter) continue;
    if (const std::vector<Values>* choices = scope.choices_of(part.text)) doubts[part.text] = choices;
  }
}

Doubts doubts_in(const Scope& scope, const Command& command) {
  Doubts doubts;
  for (const Word& word : command.words) gather_doubts(scope, word, doubts);
  for (const Redirect& redirect : command.redirects) gather_doubts(scope, redirect.target, doubts);
  for (const std::vector<Assignment>* assignments : {&command.assignments, &command.declarations}) {
    for (const Assignment& assignment : *assignments) {
      for (const Word& word : assignment.values) gather_doubts(scope, word, doubts);
    }
  }
  return doubts;
}

// The digits of `number` pick one choice for each doubt.
Scope outcome_numbered(std::size_t number, const Scope& scope, const Doubts& doubts) {
  Scope outcome = scope.child();
  for (const auto& [name, choices] : doubts) {
    outcome.set(name, (*choices)[number % choices->size()]);
    number /= choices->size();
  }
  if (const std::vector<Values>* folders = scope.choices_of_cwd()) outcome.settle_cwd((*folders)[number].front());
  return outcome;
}

Stream either_output(Stream first, Stream second) {
  if (first.items.empty() && second.items.empty() && first.content.text == second.content.text) {
    first.content.add_origins(second.content);
    return first;
  }
  first.append(std::move(second));
  return first.items.empty() ? first.derived() : std::move(first);
}

}  // namespace

std::optional<Stream> run_each_outcome(Context& context, Scope& scope, const Command& command,
                                       const std::function<Stream(Scope&)>& run) {
  const Doubts doubts = doubts_in(scope, command);
  std::size_t count = scope.choices_of_cwd() != nullptr ? scope.choices_of_cwd()->size() : 1;
  for (const auto& [name, choices] : doubts) count = std::min(count * choices->size(), k_most_outcomes + 1);
  if (count == 1 || count > k_most_outcomes || context.extra_runs >= k_most_extra_runs) return std::nullopt;
  context.extra_runs += count - 1;

  std::vector<Scope> starts;
  std::vector<Scope> ends;
  starts.reserve(count);  // The ends point at them.
  Stream output;
  for (std::size_t number = 0; number < count; ++number) {
    starts.push_back(outcome_numbered(number, scope, doubts));
    Stream printed = run(ends.emplace_back(starts.back().child()));
    output = number == 0 ? std::move(printed) : either_output(std::move(output), std::move(printed));
  }
  scope.take_over(ends.front());
  for (std::size_t number = 1; number < count; ++number) scope.merge_possible(ends[number]);
  for (const Scope& end : ends) scope.traps.insert(scope.traps.end(), end.traps.begin(), end.traps.end());
  return output;
}

}  // namespace riskgate::bash
