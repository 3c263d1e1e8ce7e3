#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "gate/gate.h"
#include "store/answers.h"

namespace riskgate {

// What is about to be sent. Equal calls share a request, and stored answers need none.
struct SendingPlan {
  std::size_t requests = 0;
  std::optional<double> cost_usd;  // An estimate. Nothing for a model with no known price.
  const Endpoint* endpoint = nullptr;
};

struct SendingRules {
  std::optional<double> max_cost_usd;  // Zero means that only stored answers are used.
  // Nothing is sent unless this agrees.
  std::function<bool(const SendingPlan&)> consent;
  std::function<void(std::size_t done, std::size_t total)> progress;
};

struct SendingResult {
  std::size_t requests = 0;
  double cost_usd = 0;  // Of those whose price is known.
  std::size_t unpriced_requests = 0;
  std::string cut_short;  // Why some requests were never sent, if so.
};

// Gathers what a whole run needs of the model, so that the person is asked once, before anything leaves the machine.
class ModelQueue {
 public:
  explicit ModelQueue(const std::string& state_folder) : store_(state_folder) {}

  // Finishes the decision from the store if it can, and else queues its request. Says whether it is finished.
  bool finish_or_queue(const Gate& gate, Decision& decision);
  // Each answer is stored as it arrives. Throws Error when nothing may be sent, or the user must mend something first.
  SendingResult send(const SendingRules& rules);
  // After send(), for a new decision on a call that was queued.
  void finish(const Gate& gate, Decision& decision);

 private:
  struct Queued {
    const Gate* gate = nullptr;
    Json state;
    const Json* questions = nullptr;
    std::vector<std::string> dispensable;
    std::int64_t tokens = 0;
    std::optional<ModelReply> reply;
  };
  class Budget;

  SendingPlan plan(const SendingRules& rules) const;
  void send_batch(const std::vector<Queued*>& batch, const SendingRules& rules, Budget& budget);

  AnswerStore store_;
  std::map<std::string, Queued> queued_;  // By a digest of the whole request.
  std::map<std::string, Json> question_sets_;
  SendingResult result_;
};

}  // namespace riskgate
