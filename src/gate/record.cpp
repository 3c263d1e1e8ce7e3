#include "gate/record.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "base/hash.h"
#include "gate/events.h"
#include "gate/known_values.h"
#include "gate/logged_facts.h"
#include "gate/model_state.h"
#include "secrets/redact.h"
#include "spec/cost.h"
#include "spec/state.h"
#include "store/log.h"

namespace riskgate {
namespace {

constexpr std::size_t k_longest_name = 1000;
constexpr std::size_t k_most_failures = 8;
constexpr double k_micro = 1e6;

struct StatePart {
  std::string_view name;
  std::size_t limit;
};
constexpr StatePart k_state_parts[] = {
    {"command", 4000}, {"file_path", 1000}, {"content_preview", 2000}, {"description", 1000}, {"request", 1500}};

// Each string is cut on its own, so that the whole stays JSON and its keys still mark what is secret.
Json small_copy(const Json& value, const Redactor& redactor, int& budget) {
  constexpr std::size_t k_longest_argument = 500;
  Json copy = value.is_array() ? Json(Json::Array()) : value.is_object() ? Json(Json::Object()) : Json();
  for (const Json& item : value.items()) {
    if (--budget >= 0) copy.push(small_copy(item, redactor, budget));
  }
  for (const auto& [key, member] : value.members()) {
    if (--budget >= 0) copy.set(redactor.excerpt(key, k_longest_argument), small_copy(member, redactor, budget));
  }
  if (value.is_string()) return redactor.excerpt(value.text(), k_longest_argument);
  return copy.is_null() ? value : copy;
}

Json state_of(const Decision& decision, const Redactor& redactor) {
  const Action& action = decision.call.action;
  Json state;
  if (action.kind == Action::Kind::read || action.kind == Action::Kind::tool) {
    int budget = 40;
    state.set("tool", redactor.excerpt(action.tool, k_longest_name));
    if (!action.path.empty()) state.set("file_path", redactor.excerpt(action.path, k_longest_name));
    state.set("arguments", redact_secrets_in(small_copy(action.arguments, redactor, budget)));
    return state;
  }
  state.set("tool", decision.input["tool"]);
  for (const auto& [name, limit] : k_state_parts) {
    const Json* value = decision.input.find(name);
    if (value == nullptr) continue;
    const std::optional<std::string> names = without_values(decision, name);
    state.set(name, redactor.excerpt(names ? *names : value->text(), limit));
  }
  return decision.spec->redact_paths.empty() ? state : wire_state(*decision.spec, std::move(state));
}

// For a key that the object cannot have yet. Json::set would search all the others, on every call of the hook.
void add_field(Json& object, std::string_view key, Json value) {
  object.members().push_back({std::string(key), std::move(value)});
}

void write_failures(const std::vector<Failure>& failures, Json& object) {
  add_field(object, "failure", failures.empty() ? Json() : Json(failures.front().name));
  Json all;
  for (std::size_t i = 0; i < std::min(failures.size(), k_most_failures); ++i) {
    all.push(Json::Object{{"name", failures[i].name},
                          {"message", clip(redact_secrets(failures[i].message), k_longest_name)}});
  }
  if (!all.is_null()) object.set("failures", std::move(all));
}

void write_outcome(const Evaluation& evaluation, AnsweredBy who, const Answers& answers, Json& object) {
  add_field(object, "route", evaluation.route);
  add_field(object, "run_band", name_of(evaluation.run_band));
  add_field(object, "overall_action", name_of(evaluation.overall_action));
  add_field(object, "would_ask", evaluation.asks());
  add_field(object, "answered_by", name_of(who));
  add_field(object, "answers", answers.empty() ? Json(Json::Object()) : to_json(answers));
}

void write_ask(const std::optional<Ask>& ask, Json& object) {
  add_field(object, "reason", ask ? Json(ask->reason) : Json());
  if (!ask) return;
  add_field(object, "id", ask->id);
  add_field(object, "rule", ask->rule);
  add_field(object, "kind", ask->kind.empty() ? Json() : Json(ask->kind));
  Json& entries = object.set("trust", Json::Array());
  for (const Entry& entry : ask->trust) entries.push(to_json(entry));
}

void write_saving(const Saving& saving, const Redactor& redactor, Json& object) {
  constexpr std::size_t k_most_named = 10;
  if (!saving.id.empty()) {
    object.set(
        "saved",
        Json::Object{
            {"id", saving.id}, {"files", saving.files}, {"branches", saving.branches}, {"stashes", saving.stashes}});
  }
  if (saving.missed.empty()) return;
  Json names;
  for (std::size_t i = 0; i < std::min(saving.missed.size(), k_most_named); ++i)
    names.push(redactor.excerpt(saving.missed[i], k_longest_name));
  object.set("not_saved", Json::Object{{"count", saving.missed.size()},
                                       {"names", names},
                                       {"why", redactor.excerpt(saving.why_missed, k_longest_name)}});
}

Json entry_with_layer(const Entry& entry) {
  Json json = redact_secrets_in(to_json(entry));
  json.set("layer", name_of(entry.layer));
  return json;
}

Savings savings_of(const Decision& decision) {
  return estimate_savings(*decision.spec, decision.evaluation,
                          wire_state(*decision.spec, state_for_model(decision).fields), decision.usage.cost);
}

// An unknown sum is null, not zero.
Json dollars_json(std::optional<std::int64_t> micro_dollars) {
  return micro_dollars ? Json(static_cast<double>(*micro_dollars) / k_micro) : Json();
}

void write_usage(const Decision& decision, Json& object) {
  add_field(object, "cost_usd", dollars_json(decision.usage.cost));
  if (!decision.from_model()) return;
  object.set("model_answers", to_json(decision.model_answers));
  object.set("counterfactual_usd", dollars_json(savings_of(decision).counterfactual));
  if (decision.answered_by != AnsweredBy::model) return;
  object.set("model", redacted_id(decision.usage.model));
  object.set("request_id", redacted_id(decision.usage.request_id));
  object.set("input_tokens", decision.usage.input_tokens);
}

void write_decision(const Gate& gate, const Decision& decision, const std::optional<Ask>& ask, Json& object) {
  const Redactor redactor(decision);
  object.set("spec", decision.spec->name);
  add_field(object, "state", state_of(decision, redactor));
  write_outcome(decision.evaluation, decision.answered_by, decision.answers, object);
  write_facts(decision, redactor, object);
  write_ask(ask, object);
  if (decision.would_deny()) object.set("would_deny", true);
  if (decision.objection && decision.objection->entry != nullptr)
    object.set("listed_by", entry_with_layer(*decision.objection->entry));
  write_saving(decision.saving, redactor, object);
  write_failures(failures_of(gate, decision), object);
  write_usage(decision, object);
  if (!decision.warnings.empty())
    object.set("warnings", Json::Array(decision.warnings.begin(), decision.warnings.end()));
  Json approvals;
  for (const CallMark& yes : decision.recall.approved_by) {
    approvals.push(Json::Object{{"tool_use_id", redacted_id(yes.id)}, {"time", format_timestamp(yes.time)}});
  }
  if (!approvals.is_null()) object.set("approved_by", std::move(approvals));
  Json entries;
  for (const Entry* entry : decision.trusted_by) entries.push(entry_with_layer(*entry));
  if (!entries.is_null()) object.set("trusted_by", std::move(entries));
}

Json record_of(const Config& config, const Occasion& occasion) {
  constexpr std::size_t k_usual_fields = 36;
  Json record = Json::Object();
  record.members().reserve(k_usual_fields);
  add_field(record, "v", k_log_version);
  add_field(record, "time", format_timestamp(occasion.time));
  add_field(record, "user", current_user());
  add_field(record, "mode", name_of(config.mode));
  add_field(record, "judge", name_of(config.judge));
  add_field(record, "output", occasion.output.empty() ? Json() : Json(occasion.output));
  add_field(record, "agent", occasion.agent);
  add_field(record, "session_id", redacted_id(occasion.session_id));
  add_field(record, "tool_use_id", redacted_id(occasion.tool_use_id));
  if (!occasion.agent_id.empty()) add_field(record, "agent_id", redacted_id(occasion.agent_id));
  // It is only needed to learn how the person answered.
  if (occasion.output == "ask" || occasion.output == "deny")
    add_field(record, "transcript_path", redacted_id(occasion.transcript_path));
  if (!occasion.fingerprint.empty()) add_field(record, "fingerprint", occasion.fingerprint);
  if (occasion.passed_once) add_field(record, "passed_once", true);
  add_field(record, "elapsed_ms", std::round(occasion.elapsed_ms * 100) / 100);
  add_field(record, "waited_ms", std::round(occasion.waited_ms * 100) / 100);
  return record;
}

}  // namespace

Json redacted_state(const Decision& decision) { return state_of(decision, Redactor(decision)); }

std::vector<Failure> failures_of(const Gate& gate, const Decision& decision) {
  std::vector<Failure> failures = gate.failures();
  failures.insert(failures.end(), decision.failures.begin(), decision.failures.end());
  failures.insert(failures.end(), gate.config().ignored.begin(), gate.config().ignored.end());
  return failures;
}

Json decision_json(const Gate& gate, const Decision& decision, const std::optional<Ask>& ask) {
  Json object;
  write_decision(gate, decision, ask, object);
  return object;
}

std::string fingerprint_of_call(const Decision& decision, const Ask& ask) {
  const Action& action = decision.call.action;
  const KnownValues known = known_values_of(decision);
  std::string whole;
  std::string without_secrets = ask.reason.substr(0, ask.reason.find('\n')) + '\0' + action.cwd;
  const auto add = [&](std::string_view part) {
    whole.append(1, '\0').append(part);
    without_secrets.append(1, '\0').append(redact_secrets(part, known));
  };
  for (const std::string* part : {&action.tool, &action.command, &action.path}) add(*part);
  if (!action.arguments.is_null()) add(action.arguments.dump());
  for (const FileEdit& edit : action.edits) {
    add(edit.path);
    add(edit.deletes ? "\n" : edit.moved_from);
    for (const TextChange& change : edit.changes) {
      add(change.before);
      add(change.after);
    }
  }
  return sha256(without_secrets).substr(0, 5) + sha256(whole).front();
}

Json log_record(const Gate& gate, const Decision& decision, const std::optional<Ask>& ask, const Occasion& occasion) {
  const Action& action = decision.call.action;
  Json record = record_of(gate.config(), occasion);
  add_field(record, "tool", redacted_id(action.tool));
  add_field(record, "cwd", redacted_id(action.cwd));
  add_field(record, "project", redacted_id(action.project));
  write_decision(gate, decision, ask, record);
  if (decision.from_model()) {
    record.set("savings_usd", dollars_json(gate.config().mode == Mode::controlled ? savings_of(decision).saved : 0));
  }
  return record;
}

Json failure_record(const Config& config, const std::vector<Failure>& failures, const Occasion& occasion) {
  Json record = record_of(config, occasion);
  write_outcome({}, AnsweredBy::none, {}, record);
  record.set("effects", Json::Array());
  record.set("gaps", Json::Array());
  write_ask(std::nullopt, record);
  write_failures(failures, record);
  return record;
}

std::optional<Call> call_from_record(const Json& record, const std::string& home) {
  Json state = record["state"];
  if (!state.is_object()) return std::nullopt;
  if (record["tool"].is_string()) state.set("tool", record["tool"]);
  try {
    Call call = call_from_state(state, record["cwd"].text(), home);
    if (record["project"].is_string()) call.action.project = record["project"].text();
    call.action.conversation = record["session_id"].text();
    if (record["effects"].is_array()) call.facts = read_facts(record);
    return call;
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace riskgate
