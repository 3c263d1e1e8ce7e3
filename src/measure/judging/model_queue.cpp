#include "measure/judging/model_queue.h"

#include <algorithm>

#include "base/error.h"
#include "base/hash.h"
#include "gate/consult.h"
#include "model/batch.h"
#include "spec/cost.h"

namespace riskgate {
namespace {

constexpr std::int64_t k_tokens_around_a_request = 275;

Deadline store_deadline() { return Deadline(std::chrono::seconds(10)); }

std::string digest_of(const Gate& gate, const ModelRequest& request) {
  const Endpoint& endpoint = gate.model().endpoint;
  return sha256(endpoint.base_url + '\n' + request_body(endpoint, request));
}

std::optional<double> dollars_for(const Endpoint& endpoint, std::int64_t input_tokens, std::int64_t output_tokens = 0) {
  // A single request would be rounded to a whole micro-dollar.
  constexpr std::int64_t k_scale = 1000;
  const std::optional<std::int64_t> price =
      price_of_call(endpoint.model, input_tokens * k_scale, output_tokens * k_scale);
  if (!price) return std::nullopt;
  return static_cast<double>(*price) / k_scale / 1e6;
}

}  // namespace

// Requests on their way count against the cap too, at the highest price for a token that has been seen.
class ModelQueue::Budget {
 public:
  Budget(std::optional<double> cap, const double& spent) : cap_(cap), spent_(spent) {}

  bool allows(const Queued& next) const {
    return !cap_ || spent_ + static_cast<double>(tokens_in_flight_ + next.tokens) * dearest_token_ <= *cap_;
  }
  void note_sent(const Queued& request) { tokens_in_flight_ += request.tokens; }
  void note_ended(const Queued& request, double cost) {
    tokens_in_flight_ -= request.tokens;
    dearest_token_ = std::max(dearest_token_, cost / static_cast<double>(request.tokens));
  }

 private:
  std::optional<double> cap_;
  const double& spent_;
  std::int64_t tokens_in_flight_ = 0;
  double dearest_token_ = 0;
};

bool ModelQueue::finish_or_queue(const Gate& gate, Decision& decision) {
  if (!decision.needs_model()) return true;
  const std::string digest = digest_of(gate, *decision.request);
  if (queued_.contains(digest)) return false;
  if (finish_from_store(gate, decision, store_, store_deadline())) return true;
  const auto& [state, questions, dispensable] = *decision.request;
  queued_[digest] = {&gate, state, &question_sets_.try_emplace(questions.dump(), questions).first->second, dispensable,
                     estimate_tokens(state) + estimate_tokens(questions) + k_tokens_around_a_request};
  return false;
}

SendingPlan ModelQueue::plan(const SendingRules& rules) const {
  SendingPlan plan{.requests = queued_.size(), .cost_usd = 0.0};
  for (const auto& [digest, request] : queued_) {
    const ModelSetup& setup = request.gate->model();
    if (setup.failure) fail("{}\nAdd --judge local to measure without a model.", setup.failure->message);
    const std::optional<double> cost = dollars_for(setup.endpoint, request.tokens);
    // A server on this machine is taken to send no bill.
    if (!cost && rules.max_cost_usd && !setup.endpoint.loopback)
      fail("--max-cost cannot be kept: the price of {} is not known", setup.endpoint.model);
    plan.cost_usd = cost && plan.cost_usd ? std::optional(*plan.cost_usd + *cost) : std::nullopt;
    plan.endpoint = &setup.endpoint;
  }
  if (rules.max_cost_usd && plan.cost_usd > rules.max_cost_usd) {
    fail("{} requests would cost about ${:.3g}, which is over --max-cost {}. Nothing was sent.", plan.requests,
         *plan.cost_usd, *rules.max_cost_usd);
  }
  return plan;
}

SendingResult ModelQueue::send(const SendingRules& rules) {
  if (queued_.empty() || rules.max_cost_usd == 0.0) return result_;
  if (!rules.consent(plan(rules))) fail("nothing was sent. Add --judge local to measure without a model.");
  std::map<const Gate*, std::vector<Queued*>> by_gate;
  for (auto& [digest, request] : queued_) by_gate[request.gate].push_back(&request);
  Budget budget(rules.max_cost_usd, result_.cost_usd);
  for (auto& [gate, requests] : by_gate) {
    // Under a cap one request goes alone, to learn the real price.
    if (rules.max_cost_usd) {
      send_batch({requests.back()}, rules, budget);
      requests.pop_back();
    }
    send_batch(requests, rules, budget);
  }
  return result_;
}

void ModelQueue::send_batch(const std::vector<Queued*>& batch, const SendingRules& rules, Budget& budget) {
  if (batch.empty() || !result_.cut_short.empty()) return;
  const Endpoint& endpoint = batch.front()->gate->model().endpoint;
  std::size_t sent = 0;
  const auto request = [&](std::size_t index) {
    budget.note_sent(*batch[index]);
    sent = index + 1;
    return ModelRequest{batch[index]->state, *batch[index]->questions, batch[index]->dispensable};
  };
  const auto on_reply = [&](std::size_t index, const ModelReply& reply) {
    Queued& queued = *batch[index];
    queued.reply = reply;
    if (!reply.failure) {
      store_.keep({endpoint.base_url, endpoint.model, queued.state, *queued.questions}, reply.answers,
                  store_deadline());
    }
    // Where a reply gives no count, our estimate keeps the cap in force.
    const std::int64_t tokens = reply.input_tokens > 0 || reply.failure ? reply.input_tokens : queued.tokens;
    const std::optional<double> cost =
        reply.cost_usd ? reply.cost_usd : dollars_for(endpoint, tokens, reply.output_tokens);
    if (!cost && !reply.failure) ++result_.unpriced_requests;
    result_.cost_usd += cost.value_or(0);
    budget.note_ended(queued, cost.value_or(0));
    rules.progress(++result_.requests, queued_.size());
  };
  const auto over_budget = [&] { return sent < batch.size() && !budget.allows(*batch[sent]); };
  const std::optional<ModelFailure> failure = ask_model_batch(endpoint, {batch.size(), request, on_reply, over_budget});
  if (failure && failure->user_must_fix()) fail("{}", failure->message);
  if (sent < batch.size()) result_.cut_short = failure ? failure->message : "the next would have passed --max-cost";
}

void ModelQueue::finish(const Gate& gate, Decision& decision) {
  if (!decision.needs_model()) return;
  const auto queued = queued_.find(digest_of(gate, *decision.request));
  const ModelReply* reply = queued != queued_.end() && queued->second.reply ? &*queued->second.reply : nullptr;
  if (finish_from_store(gate, decision, store_, store_deadline())) {
    if (reply != nullptr) decision.answered_by = AnsweredBy::model;
  } else if (reply != nullptr) {
    finish_with_reply(gate, decision, *reply, store_, store_deadline());
  } else {
    finish_with_failure(gate, decision, {ModelFailure::Kind::paused, "no request was sent, and no answer is stored"});
  }
}

}  // namespace riskgate
