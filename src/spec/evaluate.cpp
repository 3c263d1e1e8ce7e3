#include "spec/evaluate.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "spec/outlook.h"
#include "spec/scope.h"

namespace riskgate {
namespace {

double rounded(double value, double scale) { return std::round(value * scale) / scale; }

std::pair<Json, Band> band_noul(const Policy& policy, double p) {
  // Unrounded, 0.2 + 0.1 is not 0.3, and answers land exactly on such bounds.
  constexpr double k_edge_scale = 1e9;
  if (p >= policy.true_at) return {true, Band::high};
  if (p <= policy.false_at) return {false, Band::high};
  if (p >= rounded(policy.true_at - policy.review_margin, k_edge_scale)) return {true, Band::medium};
  if (p <= rounded(policy.false_at + policy.review_margin, k_edge_scale)) return {false, Band::medium};
  return {nullptr, Band::low};
}

std::pair<Json, Band> band_choice(const Policy& policy, const Answer& answer) {
  const auto own = std::find_if(policy.per_option.begin(), policy.per_option.end(),
                                [&](const Policy::Thresholds& bars) { return bars.option == answer.choice; });
  const Policy::Thresholds& bars = own != policy.per_option.end() ? *own : policy.thresholds;
  if (answer.confidence >= bars.high) return {answer.choice, Band::high};
  return {answer.choice, answer.confidence >= bars.medium ? Band::medium : Band::low};
}

const Answer* readable_answer(const Question& question, const Answers& answers) {
  const auto found = answers.find(question.id);
  return found != answers.end() && found->second.type == question.type ? &found->second : nullptr;
}

QuestionResult band(const Question& question, const Answer* answer) {
  QuestionResult result{.question = &question};
  if (answer == nullptr) return result;
  result.answer = *answer;
  std::tie(result.value, result.band) = question.type == QuestionType::noul ? band_noul(question.policy, answer->noul)
                                                                            : band_choice(question.policy, *answer);
  return result;
}

// There is no second model to escalate to, so that ends in a review.
PolicyAction within_reach(PolicyAction action) {
  return action == PolicyAction::escalate_to_llm ? PolicyAction::review : action;
}

void apply_policy(QuestionResult& result) {
  const Policy& policy = result.question->policy;
  if (!result.relevant || !result.answer || (result.band != Band::high && !policy.gating)) return;
  const auto band = static_cast<std::size_t>(result.band);
  result.action = result.band == Band::high ? within_reach(policy.actions.at(band)) : PolicyAction::review;
  if (const Json* replacement = policy.fallback_values.at(band)) result.value = *replacement;
}

void sum_up(Evaluation& evaluation) {
  for (const bool only_gating : {true, false}) {
    std::optional<Band> lowest;
    PolicyAction strictest = PolicyAction::automatic;
    for (const QuestionResult& result : evaluation.questions) {
      if (!result.relevant || (only_gating && !result.question->policy.gating)) continue;
      lowest = std::min(lowest.value_or(Band::high), result.band);
      strictest = std::max(strictest, result.action);
    }
    if (!lowest) continue;
    evaluation.run_band = *lowest;
    evaluation.overall_action = strictest;
    return;
  }
}

std::optional<std::string> choose_route(const Spec& spec, const ConditionScope& scope) {
  for (const RouteRule& route : spec.routes) {
    if (scope.holds(route.when) == true) return route.output;
  }
  return spec.default_route;
}

void add_columns(Json::Object& columns, const Question& question, const Answer* answer) {
  constexpr double k_column_scale = 1000;
  const Answer blank;
  const Answer& given = answer != nullptr ? *answer : blank;
  const auto add = [&](std::string_view suffix, Json value) {
    columns.push_back({std::string(question.id).append(suffix), answer != nullptr ? std::move(value) : Json()});
  };
  const bool is_noul = question.type == QuestionType::noul;
  const bool is_no = is_noul && given.noul < question.policy.true_at;
  const double confidence = rounded(is_no ? 1 - given.noul : is_noul ? given.noul : given.confidence, k_column_scale);
  add("", is_no ? "no" : is_noul ? "yes" : given.choice.c_str());
  add("_p", confidence);
  if (is_noul) add("_pyes", rounded(given.noul, k_column_scale));
  if (question.act) add("_route", confidence >= (is_no ? question.act->no : question.act->yes) ? "act" : "review");
}

}  // namespace

const QuestionResult* Evaluation::find(std::string_view id) const {
  const auto found = std::find_if(questions.begin(), questions.end(),
                                  [&](const QuestionResult& result) { return result.question->id == id; });
  return found == questions.end() ? nullptr : &*found;
}

void Evaluation::force(std::string_view forced_route) {
  route = forced_route;
  run_band = Band::high;
  overall_action = PolicyAction::automatic;
}

Evaluation evaluate(const Spec& spec, const Json& input, const Answers& answers) {
  ConditionScope scope(spec, input);
  const bool always_asks = route_is_ask(spec, scope) == true;
  Evaluation evaluation;
  for (const Question& question : spec.questions) {
    const Answer* answer = scope.questions_are_asked() ? readable_answer(question, answers) : nullptr;
    evaluation.questions.push_back(band(question, answer));
  }
  scope.set_answers(answers, evaluation.questions);
  for (QuestionResult& result : evaluation.questions) {
    result.relevant = scope.questions_are_asked() && scope.holds(result.question->policy.relevant_when) == true;
  }
  evaluation.route = choose_route(spec, scope);
  // After the conditions, which must see the judge's own values.
  for (QuestionResult& result : evaluation.questions) apply_policy(result);
  sum_up(evaluation);
  if (always_asks || (spec.format == SpecFormat::yaml && evaluation.route == k_ask_route))
    evaluation.force(k_ask_route);
  return evaluation;
}

Evaluation evaluate_outage(const Spec& spec, const Json& input) {
  const ConditionScope scope(spec, input);
  const bool asked = scope.questions_are_asked();
  Evaluation evaluation{.outage = true};
  for (const Question& question : spec.questions) {
    const PolicyAction action =
        asked && question.policy.gating ? within_reach(spec.on_unavailable) : PolicyAction::fallback;
    evaluation.questions.push_back({.question = &question, .relevant = asked, .action = action});
  }
  sum_up(evaluation);
  if (route_is_ask(spec, scope) == true) evaluation.force(k_ask_route);
  return evaluation;
}

Json answer_columns(const Spec& spec, const Answers& answers) {
  Json::Object columns;
  for (const Question& question : spec.questions) add_columns(columns, question, readable_answer(question, answers));
  return columns;
}

double yes_threshold(const Spec& spec, const Question& question) {
  if (spec.format == SpecFormat::json || spec.measuring.find_metric(k_stopped_metric) == nullptr) {
    return question.policy.true_at;
  }
  // The rule may set its own bar on <id>_pyes. Find where this answer alone starts to stop a call.
  Answers answers;
  for (const Question& other : spec.questions) answers[other.id] = {.type = other.type};
  const auto stops_at = [&](int thousandths) {
    answers[question.id].noul = thousandths / 1000.0;
    return evaluate(spec, Json(), answers).asks();
  };
  int passes = 0;
  int stops = 1000;
  if (stops_at(passes) || !stops_at(stops)) return question.policy.true_at;
  while (stops - passes > 1) {
    const int middle = (passes + stops) / 2;
    (stops_at(middle) ? stops : passes) = middle;
  }
  return stops / 1000.0;
}

}  // namespace riskgate
