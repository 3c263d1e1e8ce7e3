#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "base/json.h"
#include "spec/evaluate.h"
#include "spec/spec.h"

// Money is in whole micro-dollars.
namespace riskgate {

// The most that a state and one question may hold together, and that a question alone may.
constexpr std::int64_t k_request_token_limit = 32'000;
constexpr std::int64_t k_question_token_limit = 16'000;

// A quarter of the compact JSON's bytes, rounded up.
std::int64_t estimate_tokens(const Json& state);
std::int64_t estimate_tokens(const Question& question);

// Nothing for a model with no known price. It may be spelled as any provider does: typesafe/jev-1.13,
// typesafe-jev-1.13.0, system.ai.typesafeai-jev-1-14-0.
std::optional<std::int64_t> price_of_call(std::string_view model, std::int64_t input_tokens,
                                          std::int64_t output_tokens = 0);

// Each is nothing when a price that it needs is not known.
struct Savings {
  std::optional<std::int64_t> counterfactual = 0;  // What the spec's comparator model would have cost.
  std::optional<std::int64_t> saved = 0;           // May be negative. Shadow mode books none of it.
};

Savings estimate_savings(const Spec& spec, const Evaluation& evaluation, const Json& sent_state,
                         std::optional<std::int64_t> call_cost);

}  // namespace riskgate
