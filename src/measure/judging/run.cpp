#include "measure/judging/run.h"

#include "base/error.h"
#include "base/redact.h"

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

}  // namespace

bool went_unanswered(const Decision& decision) {
  return decision.model_failure.has_value() || decision.answered_by == AnsweredBy::none;
}

RunSummary judge_past_calls(const RunRequest& request, const std::function<void(JudgedCall&)>& on_judged) {
  const std::vector<const Gate*>& gates = request.gates;
  const Gate& measured = *gates.front();
  RunSummary summary;
  ModelQueue queue(measured.places().state_folder);
  const auto deliver = [&](JudgedCall& call) {
    note_problems(call, summary.problems);
    on_judged(call);
  };

  // Only the call is kept while it waits. Deciding again is cheaper than holding every decision.
  std::deque<PastCall> waiting;
  LocalPool first_pass(gates, [&](JudgedCall& call) {
    bool finished = true;
    for (std::size_t i = 0; i < gates.size(); ++i) finished &= queue.finish_or_queue(*gates[i], call.decisions[i]);
    finished ? deliver(call) : waiting.push_back(std::move(call.past));
  });
  for (const PinnedExample& example : measured.spec().measuring.examples) {
    if (request.with_examples) first_pass.add(past_call_of(example, measured));
  }
  summary.sources = read_sources(request.sources, measured.spec(), measured.places(),
                                 [&](PastCall past) { first_pass.add(std::move(past)); });
  first_pass.drain();

  summary.sending = queue.send(request.sending);
  LocalPool second_pass(gates, [&](JudgedCall& call) {
    for (std::size_t i = 0; i < gates.size(); ++i) queue.finish(*gates[i], call.decisions[i]);
    deliver(call);
  });
  for (; !waiting.empty(); waiting.pop_front()) second_pass.add(std::move(waiting.front()));
  second_pass.drain();
  return summary;
}

}  // namespace riskgate
