#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gate/call.h"
#include "gate/entry.h"
#include "gate/failure.h"
#include "judge/judge.h"
#include "model/client.h"
#include "spec/evaluate.h"

namespace riskgate {

enum class AnsweredBy : std::uint8_t { gate, check, trusted, local, store, model, none };

std::string_view name_of(AnsweredBy who);

// The gate's own rules and the spec's checks come before trust and every judge, so no entry or bar changes them.
constexpr bool always_asks(AnsweredBy who) { return who == AnsweredBy::gate || who == AnsweredBy::check; }
// The same by its name in a log record.
bool always_asks(std::string_view answered_by);

// One of the gate's own rules, which nothing overrides.
struct Objection {
  std::string rule;              // "never", "limit", "changes_gate", "always_ask" or "broken_policy".
  std::string what;              // In words. Not redacted.
  bool denies = false;           // Nobody can approve the call.
  const Entry* entry = nullptr;  // Of the list that has the call.
};

// The local judge's view of one yes/no question.
struct LocalVerdict {
  const Question* question = nullptr;
  Verdict verdict;
};

struct ModelUsage {
  std::string model;  // The version that answered.
  std::string request_id;
  long long input_tokens = 0;
  std::optional<std::int64_t> cost = 0;  // In micro-dollars. Nothing when it is not known.
};

// What the conversation says of this ask, and what a Yes to it would cover.
struct Recall {
  std::vector<CallMark> approved_by;  // The calls whose Yes covers some of this one.
  bool was_asked = false;
  bool was_refused = false;
  std::vector<std::string> covers;  // In words. Not redacted.
};

// All that is known about one call. The ask, the log and every measurement are views of it: see ask.h and record.h.
// It points into its Gate and into its own analysis, so it can be moved but not copied. Its text is not redacted.
struct Decision {
  Decision() = default;
  Decision(Decision&&) = default;
  Decision& operator=(Decision&&) = default;

  Call call;
  const Spec* spec = nullptr;  // The chosen spec, or the default one for a call that it does not cover.
  Json input;                  // What the spec's conditions read.
  Outlook outlook;

  Analysis analysis;
  std::vector<const Entry*> trusted_by;  // The entries that cover some of it,
  std::optional<Analysis> untrusted;     // and the effects and gaps that they and earlier approvals leave, if not all.
  bool trust_can_last = true;            // The machine's policy may allow it for a conversation only.
  Recall recall;
  std::optional<Objection> objection;
  std::vector<LocalVerdict> verdicts;
  Saving saving;  // Only the hook saves.

  AnsweredBy answered_by = AnsweredBy::none;
  Answers answers;        // Those that count. A trusted call's are all no.
  Answers model_answers;  // As the model gave them, just now or earlier.
  Evaluation evaluation;

  // Set while the model is still needed, with the questions that are open. Until then the rest is the local judge's.
  std::optional<ModelRequest> request;
  bool clipped = false;  // The request lacks some of the command or content.
  std::optional<ModelFailure> model_failure;
  ModelUsage usage;

  std::vector<Failure> failures;  // This call's own, with the model's. Gate::failures() has those of the set-up.
  std::vector<std::string> warnings;

  bool needs_model() const { return request.has_value(); }
  bool would_ask() const { return evaluation.asks(); }
  bool would_deny() const { return objection && objection->denies; }
  bool from_model() const { return answered_by == AnsweredBy::store || answered_by == AnsweredBy::model; }
  // What the judges were asked about.
  const Analysis& judged() const { return untrusted ? *untrusted : analysis; }
  // The same, to take some away.
  Analysis& left_to_judge() {
    return untrusted ? *untrusted : untrusted.emplace(Analysis{analysis.effects, analysis.gaps});
  }
  const Verdict* verdict_on(const Question& question) const;
};

}  // namespace riskgate
