#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/clock.h"
#include "gate/ask.h"
#include "gate/gate.h"

// A decision as JSON, redacted and bounded in size. Stored logs must open in every later release: add fields, but
// change none. docs/hook.md explains each.
//
// check --json   route, run_band, overall_action, would_ask, answered_by, answers, effects, gaps, commands, reason,
//                failure (the first one's name, or null), spec, state, cost_usd
//   on an ask    id, rule, kind, trust (entries, as entry_from_json reads them)
//   where any    failures ([{name, message}]), warnings, trusted_by, model_answers, model, request_id, input_tokens,
//                counterfactual_usd, saved, not_saved, approved_by, would_deny, listed_by
// a log record   those, and v, time, user, mode, judge, output ("ask", "deny", "notice" or null), agent, session_id,
//                tool_use_id, agent_id, transcript_path, fingerprint, passed_once, tool, cwd, project, elapsed_ms,
//                waited_ms, and beside counterfactual_usd savings_usd
namespace riskgate {

// The call for people and for replay: tool, then command, file_path, content_preview, arguments, description and
// request where it has them.
Json redacted_state(const Decision& decision);

// The set-up's and the call's own, the gravest first.
std::vector<Failure> failures_of(const Gate& gate, const Decision& decision);

Json decision_json(const Gate& gate, const Decision& decision, const std::optional<Ask>& ask);

// One run of the hook.
struct Occasion {
  Timestamp time = 0;
  std::string_view agent;
  std::string session_id;
  std::string tool_use_id;
  std::string agent_id;
  std::string transcript_path;
  std::string output;        // "ask", "deny" or "notice". Empty when the hook said nothing.
  std::string fingerprint;   // Of a call that was held.
  bool passed_once = false;  // It would have been, but for `trust ID --for once`.
  double elapsed_ms = 0;     // Until the decision.
  double waited_ms = 0;      // How much of that the agent waited.
};

// The same only for the same call with the same thing at stake. It is logged, so only one of its six
// digits depends on a secret: too little to pick a password out of a dictionary.
std::string fingerprint_of_call(const Decision& decision, const Ask& ask);

Json log_record(const Gate& gate, const Decision& decision, const std::optional<Ask>& ask, const Occasion& occasion);
// For a run that got no call to decide. It has no state, and `answered_by` is "none".
Json failure_record(const Config& config, const std::vector<Failure>& failures, const Occasion& occasion);

// A logged call with its logged facts, to be judged again. Nothing for a record with no call.
std::optional<Call> call_from_record(const Json& record, const std::string& home);

}  // namespace riskgate
