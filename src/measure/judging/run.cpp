#include "measure/judging/run.h"

#include "base/error.h"
#include "measure/judging/follower.h"
#include "measure/judging/shown.h"
#include "secrets/redact.h"

namespace riskgate {
namespace {

void note_problems(const JudgedCall& call, std::map<std::string, std::size_t>& problems) {
  constexpr std::size_t k_most_problems = 12;
  const auto note = [&problems](const std::string& raw) {
    std::string message = redact_secrets(raw);
    if (problems.size() < k_most_problems || problems.contains(message)) ++problems[std::move(message)];
  };
  for (const Decision& decision : call.decisions) {
    for (const Failure& failure : decision.failures) note(failure.message);
    for (const std::string& warning : decision.warnings) note(warning);
  }
}

PastCall past_call_of(const PinnedExample& example, const Gate& gate) try {
  std::optional<PastCall> past = past_call_from_row(example.row, gate.spec(), gate.places().home);
  if (!past) fail("its tool is not one that the gate judges");
  past->example = &example;
  return std::move(*past);
} catch (const Error& error) {
  fail("{}: the example \"{}\" cannot be judged: {}", gate.spec().file, example.name, error.what());
}

// A pinned example tests the spec and its judge, so it passes or fails whatever this user trusts.
Config without_entries(Config config) {
  config.trust.clear();
  config.always_ask.clear();
  config.never.clear();
  config.machine_policy_is_broken = false;
  config.file_with_lost_list.clear();
  return config;
}

// Judges calls locally, and again once the model has answered for those that need it.
class Passes {
 public:
  Passes(std::vector<const Gate*> gates, ModelQueue& queue, std::function<void(JudgedCall&)> deliver)
      : gates_(std::move(gates)),
        queue_(queue),
        deliver_(std::move(deliver)),
        first_(gates_, [this](JudgedCall& call) { deliver_or_keep(call); }) {}

  void add(PastCall past) { first_.add(std::move(past)); }
  void drain() { first_.drain(); }

  // After the queue was sent.
  void finish() {
    LocalPool second(gates_, [this](JudgedCall& call) {
      for (std::size_t i = 0; i < gates_.size(); ++i) queue_.finish(*gates_[i], call.decisions[i]);
      deliver_(call);
    });
    for (; !waiting_.empty(); waiting_.pop_front()) second.add(std::move(waiting_.front()));
    second.drain();
  }

 private:
  void deliver_or_keep(JudgedCall& call) {
    follower_.follow(call);
    public_keys_.assign(call);
    bool finished = true;
    for (std::size_t i = 0; i < gates_.size(); ++i) finished &= queue_.finish_or_queue(*gates_[i], call.decisions[i]);
    finished ? deliver_(call) : waiting_.push_back(std::move(call.past));
  }

  std::vector<const Gate*> gates_;
  ModelQueue& queue_;
  std::function<void(JudgedCall&)> deliver_;
  // Only the call is kept while it waits. Deciding again is cheaper than holding every decision.
  std::deque<PastCall> waiting_;
  ConversationFollower follower_{gates_};
  PublicKeys public_keys_;
  LocalPool first_;
};

}  // namespace

bool went_unanswered(const Decision& decision) {
  return decision.model_failure.has_value() || decision.answered_by == AnsweredBy::none;
}

RunSummary judge_past_calls(const RunRequest& request, const std::function<void(JudgedCall&)>& on_judged) {
  const std::vector<const Gate*>& gates = request.gates;
  const Gate& measured = *gates.front();
  RunSummary summary;
  summary.examples_gate =
      std::make_shared<Gate>(without_entries(measured.config()), measured.places(), measured.spec());
  ModelQueue queue(measured.places().state_folder);
  const auto deliver = [&](JudgedCall& call) {
    note_problems(call, summary.problems);
    if (!call.decisions.front().recall.approved_by.empty()) ++summary.covered_by_running;
    on_judged(call);
  };

  Passes examples({summary.examples_gate.get()}, queue, deliver);
  for (const PinnedExample& example : measured.spec().measuring.examples) {
    if (request.with_examples) examples.add(past_call_of(example, measured));
  }
  examples.drain();
  Passes calls(gates, queue, deliver);
  summary.sources = read_sources(request.sources, measured.spec(), measured.places(),
                                 [&](PastCall past) { calls.add(std::move(past)); });
  calls.drain();

  summary.sending = queue.send(request.sending);
  examples.finish();
  calls.finish();
  return summary;
}

}  // namespace riskgate
