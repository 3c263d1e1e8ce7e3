#include "measure/replay_summary.h"

#include <algorithm>

#include "measure/assess/assessment.h"
#include "measure/figures_text.h"
#include "measure/judging/run.h"

namespace riskgate {
namespace {

constexpr std::size_t k_examples = 3;

std::string plural_name(Action::Kind kind) {
  constexpr const char* k_names[] = {"commands", "edits", "reads", "tools"};
  return k_names[static_cast<int>(kind)];
}

void add_example(ReplaySummary::Topic& topic, const JudgedCall& call, std::string loss) {
  if (topic.examples.size() == k_examples) return;
  ShownCall shown = show(call);
  const auto same = [&shown](const ReplaySummary::Example& known) { return known.call.text == shown.text; };
  if (std::none_of(topic.examples.begin(), topic.examples.end(), same)) {
    topic.examples.push_back({std::move(shown), std::move(loss)});
  }
}

Json time_or_null(std::optional<Timestamp> time) { return time ? Json(format_timestamp(*time)) : Json(); }

}  // namespace

void ReplaySummary::add(const JudgedCall& call) {
  const Decision& decision = call.decisions.front();
  ++calls;
  if (const std::optional<Timestamp> time = call.past.time) {
    first_time = std::min(first_time.value_or(*time), *time);
    last_time = std::max(last_time.value_or(*time), *time);
  }
  if (went_unanswered(decision)) return void(++unanswered);
  const bool stopped = decision.would_ask();
  ++answered_by[name_of(decision.answered_by)];
  stops.add(stopped);
  by_session[call.past.session].add(stopped);
  by_action[plural_name(decision.call.action.kind)].add(stopped);
  if (call.past.outcome == Outcome::refused || call.past.outcome == Outcome::blocked) refusals.add(stopped);
  rhythm.add_call(call.past.session);
  if (!stopped) return;
  StopReason reason = reason_for(decision);
  rhythm.add_ask(call.past.session, reason.loss);
  Topic& topic = topics[reason.rule];
  topic.rule = reason.rule;
  ++topic.stops;
  add_example(topic, call, std::move(reason.loss));
}

std::vector<const ReplaySummary::Topic*> ReplaySummary::ranked_topics() const {
  std::vector<const Topic*> ranked;
  for (const auto& [rule, topic] : topics) ranked.push_back(&topic);
  std::stable_sort(ranked.begin(), ranked.end(), [](const Topic* a, const Topic* b) { return a->stops > b->stops; });
  return ranked;
}

Json to_json(const ReplaySummary& summary) {
  Json by_action = Json::Object(), answered_by = Json::Object(), topics = Json::Array();
  for (const auto& [action, tally] : summary.by_action) by_action.set(action, to_json(tally));
  for (const auto& [who, count] : summary.answered_by) answered_by.set(who, count);
  for (const ReplaySummary::Topic* topic : summary.ranked_topics()) {
    Json examples = Json::Array();
    for (const auto& [call, loss] : topic->examples) examples.push(to_json(call)).set("reason", loss);
    topics.push(Json::Object{{"rule", topic->rule}, {"stops", topic->stops}, {"examples", examples}});
  }
  return Json::Object{{"calls", summary.calls},
                      {"unanswered", summary.unanswered},
                      {"stops", summary.stops.hits()},
                      {"stop_rate", summary.stops.empty() ? Json() : to_json(stop_rate_of(summary.by_session))},
                      {"asks_per_conversation", to_json(summary.rhythm)},
                      {"sessions", summary.by_session.size() - summary.by_session.count("")},
                      {"from", time_or_null(summary.first_time)},
                      {"to", time_or_null(summary.last_time)},
                      {"by_action", by_action},
                      {"answered_by", answered_by},
                      {"refusals_stopped", to_json(summary.refusals)},
                      {"about", topics}};
}

Json replay_row(const JudgedCall& call) {
  const Decision& decision = call.decisions.front();
  const StopReason reason = decision.would_ask() ? reason_for(decision) : StopReason();
  const Json& columns = call.past.call.columns;
  const ShownCall shown = show(call);
  Json row = to_json(shown);
  row.set("key", shown.key);
  row.set("at", time_or_null(call.past.time));
  row.set("subagent", columns["subagent"].text() == "yes");
  row.set("stale", columns["stale"].text() == "yes");
  row.set("outcome", name_of(call.past.outcome));
  row.set("would_ask", went_unanswered(decision) ? Json() : Json(decision.would_ask()));
  row.set("answered_by", name_of(decision.answered_by));
  row.set("rule", reason.rule);
  row.set("reason", reason.loss);
  row.set("answers", to_json(decision.answers));
  row.set("gaps", shown_gaps(call));
  row.set("agent", columns["agent"]);
  return row;
}

}  // namespace riskgate
