#include "spec/cost.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "base/text.h"

namespace riskgate {
namespace {

// Dollars for a million tokens, which is micro-dollars for one.
struct Price {
  std::string_view model;  // Without a patch number or a date.
  double input;
  double output;
};

constexpr auto k_prices = std::to_array<Price>({
    {"jev-1-13", 0.042, 0},
    {"jev-1-14", 0.042, 0},
    {"jev-latest", 0.042, 0},
    {"jev-preview", 0.042, 0},
    {"claude-haiku-4-5", 1, 5},
    {"claude-fable-5-1", 10, 50},
});

// With hyphens between its parts, and without the provider's prefix.
std::string plain_model_name(std::string_view model) {
  const std::string name = replace_all(to_lower(model.substr(model.find_last_of("/:") + 1)), ".", "-");
  const std::size_t before_jev = name.find("-jev-");
  return name == "jev" ? "jev-latest" : name.substr(before_jev + 1);
}

std::int64_t tokens_in(std::size_t bytes) { return static_cast<std::int64_t>((bytes + 3) / 4); }

bool is_counted(const Spec& spec, const QuestionResult& result) {
  const bool counts_all = spec.savings.kind == SavingsSettings::Kind::escalation_avoided;
  return result.relevant && (counts_all || result.action == PolicyAction::automatic);
}

bool escalates(const QuestionResult& result) {
  const PolicyAction action = result.question->policy.actions.at(static_cast<std::size_t>(result.band));
  return result.relevant && result.answer && action == PolicyAction::escalate_to_llm;
}

std::optional<std::int64_t> counterfactual_cost(const Spec& spec, const Evaluation& evaluation,
                                                const Json& sent_state) {
  std::int64_t input = 0;
  std::int64_t output = 0;
  for (const QuestionResult& result : evaluation.questions) {
    if (spec.savings.kind == SavingsSettings::Kind::escalation_avoided && escalates(result)) return 0;
    if (!is_counted(spec, result)) continue;
    input += estimate_tokens(*result.question);
    output += spec.savings.output_tokens_per_question;
  }
  if (input == 0) return 0;
  return price_of_call(spec.savings.comparator_model, input + estimate_tokens(sent_state), output);
}

}  // namespace

std::int64_t estimate_tokens(const Json& state) {
  return tokens_in(state.is_string() ? state.text().size() : state.dump().size());
}

std::int64_t estimate_tokens(const Question& question) {
  return estimate_tokens(Json::Object{{question.id, question.wire_form()}});
}

std::optional<std::int64_t> price_of_call(std::string_view model, std::int64_t input_tokens,
                                          std::int64_t output_tokens) {
  const std::string name = plain_model_name(model) + "-";
  const auto price = std::find_if(k_prices.begin(), k_prices.end(),
                                  [&](const Price& known) { return name.starts_with(std::string(known.model) + "-"); });
  if (price == k_prices.end()) return std::nullopt;
  return std::llround(static_cast<double>(input_tokens) * price->input +
                      static_cast<double>(output_tokens) * price->output);
}

Savings estimate_savings(const Spec& spec, const Evaluation& evaluation, const Json& sent_state,
                         std::optional<std::int64_t> call_cost) {
  if (evaluation.outage) return {};
  // A guard prunes no context, so that kind of saving is only the call's cost.
  const bool prunes = spec.savings.kind == SavingsSettings::Kind::context_pruned;
  const std::optional<std::int64_t> counterfactual = prunes ? 0 : counterfactual_cost(spec, evaluation, sent_state);
  if (!counterfactual || !call_cost) return {counterfactual, std::nullopt};
  return {counterfactual, *counterfactual - *call_cost};
}

}  // namespace riskgate
