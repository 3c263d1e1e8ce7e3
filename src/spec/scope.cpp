#include "spec/scope.h"

#include <algorithm>

#include "base/text.h"
#include "spec/state.h"

namespace riskgate {
namespace {

using Test = Condition::Test;

bool in_range(const Condition& leaf, double number) { return number >= leaf.at_least && number <= leaf.at_most; }

bool value_passes(const Condition& leaf, const Json& value) {
  switch (leaf.test) {
    case Test::equals: return value == *leaf.operand;
    case Test::differs: return value != *leaf.operand;
    case Test::among: {
      const Json::Array& choices = leaf.operand->items();
      return std::find(choices.begin(), choices.end(), value) != choices.end();
    }
    case Test::matches: return value.is_string() && leaf.pattern->found_in(value.text());
    default: return value.is_number() && in_range(leaf, value.number());
  }
}

bool input_holds(const Condition& leaf, const Json& input) {
  const Json* value = find_path(input, leaf.path);
  if (leaf.test == Test::exists) return (value != nullptr) == leaf.operand->is_true();
  if (value == nullptr) return false;
  if (value_passes(leaf, *value)) return true;
  // Patterns for paths are written with forward slashes, and must not miss C:\repo\.env.
  return leaf.test == Test::matches && leaf.path == "file_path" && contains(value->text(), '\\') &&
         leaf.pattern->found_in(replace_all(value->text(), "\\", "/"));
}

}  // namespace

ConditionScope::ConditionScope(const Spec& spec, const Json& input) : spec_(spec), input_(input) {
  for (const SpecCheck& check : spec.checks) checks_.push_back(holds(check.when) == true);
  asked_ = holds(spec.asked_when) == true;
}

void ConditionScope::set_answers(const Answers& answers, const std::vector<QuestionResult>& results) {
  answers_ = &answers;
  results_ = &results;
}

Truth ConditionScope::holds(const Condition& condition) const {
  switch (condition.kind) {
    case Condition::Kind::negation: return negate(holds(condition.members.front()));
    case Condition::Kind::check: return checks_[condition.index];
    case Condition::Kind::input: return input_holds(condition, input_);
    case Condition::Kind::question: return question_holds(condition);
    case Condition::Kind::rule:
      return condition.rule->holds_if_known(input_, answer_columns(spec_, answers_ != nullptr ? *answers_ : Answers()));
    default:
      return combine_truths(condition.members, condition.kind == Condition::Kind::any,
                            [&](const Condition& member) { return holds(member); });
  }
}

Truth ConditionScope::question_holds(const Condition& leaf) const {
  if (!asked_) return false;
  if (results_ == nullptr) return std::nullopt;
  const QuestionResult& result = (*results_)[leaf.index];
  if (leaf.test == Test::band) return result.band == leaf.band;
  if (leaf.test != Test::range) return value_passes(leaf, result.value);
  return result.answer && result.answer->type == QuestionType::noul && in_range(leaf, result.answer->noul);
}

}  // namespace riskgate
