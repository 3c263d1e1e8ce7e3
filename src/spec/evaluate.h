#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.h"
#include "spec/answer.h"
#include "spec/spec.h"

// `input` is the state as an object, before redaction and clipping. It may hold more columns than the spec sends.
// Results point into the spec.
namespace riskgate {

// What is known before any answer.
struct Outlook {
  // The route is `ask` whatever the answers, on account of these checks (or of the `stopped` metric).
  bool always_asks = false;
  std::vector<std::string> asking_checks;

  std::vector<const Question*> needed;    // May be relevant, or a condition still reads it. A request omits the rest.
  std::vector<const Question*> deciding;  // Of the needed, those that can change whether it asks. The rest ride along.
};

Outlook look_ahead(const Spec& spec, const Json& input);

struct QuestionResult {
  const Question* question = nullptr;
  std::optional<Answer> answer;  // Empty when it is missing or of another type.
  Json value;                    // true, false, an option, or null when unsure or unanswered.
  Band band = Band::low;
  bool relevant = false;
  PolicyAction action = PolicyAction::fallback;  // The effective one.
};

struct Evaluation {
  std::vector<QuestionResult> questions;  // In the spec's order.
  std::optional<std::string> route;       // Empty in an outage.
  Band run_band = Band::low;
  PolicyAction overall_action = PolicyAction::fallback;
  bool outage = false;

  bool asks() const { return route == k_ask_route && overall_action == PolicyAction::automatic; }
  const QuestionResult* find(std::string_view id) const;
  // Takes this route, as high and `auto`, whatever the answers.
  void force(std::string_view forced_route);
};

// As in controlled mode. Where the spec always asks, both give `ask`, high and `auto`.
Evaluation evaluate(const Spec& spec, const Json& input, const Answers& answers);
Evaluation evaluate_outage(const Spec& spec, const Json& input);

// The columns that answers add to a row for rules: <id> (the label), <id>_p (its confidence), <id>_pyes, and <id>_route
// where the question has `act`. A noul's label is "yes" from its policy's true_at. Null where there is no answer.
Json answer_columns(const Spec& spec, const Answers& answers);

// The lowest probability at which this noul's yes counts: its `trueAt`, or in YAML 0.5 unless `stopped` sets a bar.
double yes_threshold(const Spec& spec, const Question& question);

}  // namespace riskgate
