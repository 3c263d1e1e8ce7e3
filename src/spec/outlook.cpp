#include <algorithm>

#include "spec/evaluate.h"
#include "spec/outlook.h"

namespace riskgate {
namespace {

// The checks that make a condition true, given that it is.
void name_causes(const Spec& spec, const ConditionScope& scope, const Condition& condition,
                 std::vector<std::string>& names) {
  if (condition.kind == Condition::Kind::negation || scope.holds(condition) != true) return;
  for (const Condition& member : condition.members) name_causes(spec, scope, member, names);
  if (condition.kind != Condition::Kind::check && condition.kind != Condition::Kind::rule) return;
  const std::string_view name =
      condition.kind == Condition::Kind::check ? spec.checks[condition.index].id : k_stopped_metric;
  if (std::find(names.begin(), names.end(), name) == names.end()) names.emplace_back(name);
}

// Marks the questions that a condition is still waiting for.
void mark_awaited(const Spec& spec, const ConditionScope& scope, const Condition& condition,
                  std::vector<bool>& awaited) {
  if (scope.holds(condition).has_value()) return;
  for (const Condition& member : condition.members) mark_awaited(spec, scope, member, awaited);
  if (condition.kind == Condition::Kind::question) awaited[condition.index] = true;
  if (condition.kind != Condition::Kind::rule) return;
  // The loader makes gating exactly the questions that the rule reads.
  for (std::size_t i = 0; i < awaited.size(); ++i) awaited[i] = awaited[i] || spec.questions[i].policy.gating;
}

std::vector<bool> awaited_questions(const Spec& spec, const ConditionScope& scope) {
  std::vector<bool> awaited(spec.questions.size());
  for (const Question& question : spec.questions) mark_awaited(spec, scope, question.policy.relevant_when, awaited);
  for (const RouteRule& route : spec.routes) {
    if (scope.holds(route.when) == true) break;
    mark_awaited(spec, scope, route.when, awaited);
  }
  return awaited;
}

void sort_questions(const Spec& spec, const ConditionScope& scope, bool route_is_open, Outlook& outlook) {
  const std::vector<bool> awaited = awaited_questions(spec, scope);
  // Without a relevant gating question, all the relevant ones set the overall action.
  const bool is_gated = std::any_of(spec.questions.begin(), spec.questions.end(), [&](const Question& question) {
    return question.policy.gating && scope.holds(question.policy.relevant_when) == true;
  });
  for (std::size_t i = 0; i < spec.questions.size(); ++i) {
    const Question& question = spec.questions[i];
    const bool relevant = scope.holds(question.policy.relevant_when) != false;
    const bool sets_action = relevant && (question.policy.gating || !is_gated);
    if (relevant || awaited[i]) outlook.needed.push_back(&question);
    if (route_is_open && (sets_action || awaited[i])) outlook.deciding.push_back(&question);
  }
}

}  // namespace

Truth route_is_ask(const Spec& spec, const ConditionScope& scope) {
  bool may_ask = false;
  bool may_pass = false;
  const auto settles = [&](Truth holds, bool asks) {
    if (holds != false) (asks ? may_ask : may_pass) = true;
    return holds == true;
  };
  const bool settled = std::any_of(spec.routes.begin(), spec.routes.end(), [&](const RouteRule& route) {
    return settles(scope.holds(route.when), route.output == k_ask_route);
  });
  if (!settled) settles(true, spec.default_route == k_ask_route);
  return may_ask && may_pass ? Truth() : may_ask;
}

Outlook look_ahead(const Spec& spec, const Json& input) {
  const ConditionScope scope(spec, input);
  const Truth asks = route_is_ask(spec, scope);
  Outlook outlook{.always_asks = asks == true};
  if (outlook.always_asks) {
    const auto route = std::find_if(spec.routes.begin(), spec.routes.end(),
                                    [&](const RouteRule& rule) { return scope.holds(rule.when) == true; });
    if (route != spec.routes.end()) name_causes(spec, scope, route->when, outlook.asking_checks);
  }
  if (scope.questions_are_asked()) sort_questions(spec, scope, !asks.has_value(), outlook);
  return outlook;
}

}  // namespace riskgate
