#include "gate/consult.h"

#include <algorithm>
#include <cmath>

#include "gate/answering.h"
#include "spec/cost.h"
#include "store/pause.h"

namespace riskgate {
namespace {

AnswerQuery query_for(const Gate& gate, const ModelRequest& request) {
  const Endpoint& endpoint = gate.model().endpoint;
  return {endpoint.base_url, endpoint.model, request.state, request.questions};
}

void note_store_failure(Decision& decision, AnswerStore& store) {
  std::optional<StoreFailure> failure = store.take_failure();
  const auto same = [&failure](const Failure& known) { return known.name == failure->name; };
  if (!failure || std::any_of(decision.failures.begin(), decision.failures.end(), same)) return;
  decision.failures.push_back({std::move(failure->name), std::move(failure->message)});
}

ModelUsage usage_of(const ModelReply& reply) {
  ModelUsage usage{reply.model, reply.request_id, reply.input_tokens, std::nullopt};
  if (reply.cost_usd) {
    usage.cost = std::llround(*reply.cost_usd * 1e6);
  } else if (reply.input_tokens > 0) {
    usage.cost = price_of_call(reply.model, reply.input_tokens, reply.output_tokens);
  }
  return usage;
}

ModelReply ask_unless_paused(const Gate& gate, const ModelRequest& request, const Deadline& deadline) {
  const ModelSetup& setup = gate.model();
  if (setup.failure) return {.failure = setup.failure};
  const Pause pause(gate.places().state_folder, setup.endpoint.base_url);
  if (const std::optional<std::string> reason = pause.reason(now())) {
    return {.failure =
                ModelFailure{ModelFailure::Kind::paused, "requests are paused after repeated failures: " + *reason}};
  }
  ModelReply reply = ask_model(setup.endpoint, request, deadline);
  if (!reply.failure) pause.note_success();
  if (reply.failure && reply.failure->counts_toward_pause()) pause.note_failure(reply.failure->message, now());
  return reply;
}

}  // namespace

bool finish_from_store(const Gate& gate, Decision& decision, AnswerStore& store, const Deadline& deadline) {
  if (!decision.request) return true;
  ModelRequest& request = *decision.request;
  for (auto& [id, answer] : read_answers(store.find(query_for(gate, request), deadline))) {
    request.questions.erase(id);
    decision.model_answers[id] = std::move(answer);
  }
  note_store_failure(decision, store);
  // A question that only rides along is worth no request of its own.
  const auto open = [&request](const Question* question) { return request.questions.find(question->id) != nullptr; };
  if (std::any_of(decision.outlook.deciding.begin(), decision.outlook.deciding.end(), open)) return false;
  settle_with_model(decision, AnsweredBy::store);
  return true;
}

void finish_with_reply(const Gate& gate, Decision& decision, const ModelReply& reply, AnswerStore& store,
                       const Deadline& deadline) {
  if (!decision.request) return;
  if (reply.failure) return finish_with_failure(gate, decision, *reply.failure);
  for (auto& [id, answer] : read_answers(store.keep(query_for(gate, *decision.request), reply.answers, deadline))) {
    decision.model_answers[id] = std::move(answer);
  }
  note_store_failure(decision, store);
  decision.usage = usage_of(reply);
  settle_with_model(decision, AnsweredBy::model);
}

void finish_with_failure(const Gate& gate, Decision& decision, const ModelFailure& failure) {
  decision.model_failure = failure;
  decision.failures.insert(decision.failures.begin(),
                           {std::string(failure.name()), failure.message, failure.user_must_fix()});
  // A firewall or moderation strikes exactly the risky commands, so silence there would miss what the gate is for.
  const bool blocked = failure.kind == ModelFailure::Kind::blocked;
  settle_without_model(decision, blocked ? Judge::local : gate.config().judge);
}

void consult_model(const Gate& gate, Decision& decision) {
  const Deadline deadline{std::chrono::milliseconds(gate.model().endpoint.timeout_ms)};
  AnswerStore store(gate.places().state_folder);
  if (finish_from_store(gate, decision, store, deadline) || !decision.request) return;
  const ModelReply reply = ask_unless_paused(gate, *decision.request, deadline);
  finish_with_reply(gate, decision, reply, store, deadline);
}

}  // namespace riskgate
