#include "measure/activity/activity.h"

#include <algorithm>
#include <map>
#include <set>

#include "agents/agent.h"
#include "gate/matching.h"
#include "gate/own_command.h"
#include "store/restores.h"

namespace riskgate {
namespace {

constexpr std::size_t k_most_repeated_asks = 200;
constexpr Timestamp k_most_days = 366;

using Counter = std::map<std::string, std::size_t>;

NameCounts commonest_first(const Counter& counter) {
  NameCounts counts(counter.begin(), counter.end());
  std::stable_sort(counts.begin(), counts.end(), [](const auto& a, const auto& b) { return a.second > b.second; });
  return counts;
}

std::string date_of(Timestamp time) { return format_local_time(time, "%Y-%m-%d"); }

// By the nearest rank.
double percentile(const std::vector<double>& sorted, std::size_t percent) {
  return sorted.empty() ? 0 : sorted[(sorted.size() * percent + 99) / 100 - 1];
}

bool is_trusted(const Entry& wanted, const Config& config, const Action& place) {
  const bool chose_nothing = !wanted.context || wanted.context->empty();
  return std::any_of(config.trust.begin(), config.trust.end(), [&](const Entry& entry) {
    // Either may be bare: an entry written by hand, or an ask that 0.1.0 logged.
    const bool is_other_form = (chose_nothing && entry.is_bare_form_of(wanted)) || wanted.is_bare_form_of(entry);
    return (entry.same_subject(wanted) || is_other_form) && applies(entry, place);
  });
}

void find_how_to_quiet(Activity::RepeatedAsk& ask, const Config& config, const std::string& home) {
  const std::vector<Entry> entries = ask.latest.quieting_entries(home);
  if (entries.empty()) return;
  const Action place{
      .conversation = ask.latest.text("session_id"), .project = ask.latest.text("project"), .home = home};
  ask.trusted =
      std::all_of(entries.begin(), entries.end(), [&](const Entry& e) { return is_trusted(e, config, place); });
  if (!ask.trusted) ask.quiet_with = own_command("trust " + ask.latest.text("id"));
}

class Summariser {
 public:
  void add(LoggedCall&& call) {
    ++activity_.calls;
    first_ = std::min(first_, call.time);
    conversations_.insert(call.text("session_id"));
    ++calls_by_agent_[std::string(call.agent().id)];
    ++answered_by_[call.text("answered_by")];
    for (const Failure& failure : call.failures()) ++failures_[failure.name];
    waits_.push_back(call.record["waited_ms"].number());
    activity_.total_ms += waits_.back();
    activity_.cost_usd += call.record["cost_usd"].number();
    if (call.text("answered_by") == "model" && call.record["cost_usd"].is_null()) ++activity_.unpriced_requests;
    activity_.counterfactual_usd += call.record["counterfactual_usd"].number();
    activity_.savings_usd += call.record["savings_usd"].number();
    activity_.rhythm.add_call(call.text("session_id"));
    if (call.would_ask()) activity_.rhythm.add_ask(call.text("session_id"), call.loss());
    const bool is_covered = call.record["approved_by"].is_array() && !call.would_ask();
    if (is_covered) ++activity_.covered;
    if (is_covered && call.text("mode") == "shadow") ++activity_.covered_in_shadow;
    if (call.text("output") == "notice") ++activity_.notices;
    if (call.record["saved"].is_object()) saved_ids_.insert(call.record["saved"]["id"].text());
    if (call.record["not_saved"].is_object()) ++activity_.incomplete_saves;
    Activity::Day& day = days_[date_of(call.time)];
    day = {call.time, day.calls + 1, day.asks + (call.would_ask() ? 1 : 0)};
    if (call.would_ask()) add_ask(std::move(call));
  }

  Activity finish(const std::vector<Json>& restores) {
    activity_.saves = saved_ids_.size();
    for (const Json& restore : restores) activity_.restores += saved_ids_.count(restore["id"].text());
    conversations_.erase("");
    activity_.conversations = conversations_.size();
    activity_.calls_by_agent = commonest_first(calls_by_agent_);
    activity_.asks_by_agent = commonest_first(asks_by_agent_);
    activity_.kinds = commonest_first(kinds_);
    activity_.rules = commonest_first(rules_);
    activity_.answered_by = commonest_first(answered_by_);
    activity_.failures = commonest_first(failures_);
    std::sort(waits_.begin(), waits_.end());
    activity_.median_ms = percentile(waits_, 50);
    activity_.p99_ms = percentile(waits_, 99);
    list_days();
    list_commonest();
    count_replies();
    return std::move(activity_);
  }

 private:
  void add_ask(LoggedCall&& call) {
    ++activity_.asks;
    ++kinds_[call.text("kind").empty() ? "other" : call.text("kind")];
    ++asks_by_agent_[std::string(call.agent().id)];
    ++rules_[call.text("rule")];
    if (call.stopped()) ++activity_.stopped;
    if (call.text("output") == "deny") ++activity_.replies.denied;
    if (call.text("output") == "ask")
      asked_in_[{call.agent().id, call.text("transcript_path")}].push_back(call.text("tool_use_id"));
    Activity::RepeatedAsk& repeated = repeated_[call.text("id")];
    ++repeated.count;
    repeated.latest = std::move(call);
  }

  // In half days, so that none is missed where the clocks change.
  void list_days() {
    if (days_.empty()) return;
    const Timestamp today = now();
    for (Timestamp time = today; time >= std::max(first_, today - k_most_days * k_day); time -= k_day / 2) {
      days_.try_emplace(date_of(time), Activity::Day{time});
    }
    for (const auto& [date, day] : days_) activity_.days.push_back(day);
  }

  void list_commonest() {
    std::vector<Activity::RepeatedAsk>& asks = activity_.commonest;
    for (auto& [id, ask] : repeated_) asks.push_back(std::move(ask));
    std::stable_sort(asks.begin(), asks.end(), [](const auto& a, const auto& b) {
      return std::pair(a.count, a.latest.time) > std::pair(b.count, b.latest.time);
    });
    asks.resize(std::min(asks.size(), k_most_repeated_asks));
  }

  void count_replies() {
    Activity::Replies& replies = activity_.replies;
    for (const auto& [transcript, ids] : asked_in_) {
      const auto& [agent, path] = transcript;
      for (const Outcome outcome : agent_or_default(agent).conversations.outcomes_of(path, ids)) {
        switch (outcome) {
          case Outcome::ran:  // An asked call only runs once it is approved.
          case Outcome::approved: ++replies.approved; break;
          case Outcome::refused: ++replies.refused; break;
          case Outcome::blocked:
          case Outcome::denied: ++replies.denied; break;
          default: ++replies.unknown;
        }
      }
    }
  }

  Activity activity_;
  Timestamp first_ = now();
  std::set<std::string> conversations_, saved_ids_;
  Counter calls_by_agent_, asks_by_agent_, kinds_, rules_, answered_by_, failures_;
  std::vector<double> waits_;
  std::map<std::string, Activity::Day> days_;
  std::map<std::string, Activity::RepeatedAsk> repeated_;
  // The tool_use_ids, by agent and transcript.
  std::map<std::pair<std::string_view, std::string>, std::vector<std::string>> asked_in_;
};

Json counts_json(const NameCounts& counts) {
  Json object = Json::Object();
  for (const auto& [name, count] : counts) object.members().push_back({name, count});
  return object;
}

Json ask_json(const Activity::RepeatedAsk& ask) {
  const Json& record = ask.latest.record;
  return Json::Object{
      {"id", record["id"]},        {"count", ask.count},
      {"call", ask.latest.call()}, {"project", record["project"]},
      {"rule", record["rule"]},    {"reason", record["reason"]},
      {"trusted", ask.trusted},    {"quiet_with", ask.quiet_with.empty() ? Json() : Json(ask.quiet_with)}};
}

}  // namespace

Activity summarise_activity(const Places& places, const Config& config, const LogFilter& filter) {
  Summariser summariser;
  const std::size_t damaged =
      read_logged_calls(places.state_folder, filter, [&](LoggedCall&& call) { summariser.add(std::move(call)); });
  Activity activity = summariser.finish(read_restores(places.state_folder));
  activity.since = filter.since;
  activity.damaged_lines = damaged;
  for (Activity::RepeatedAsk& ask : activity.commonest) find_how_to_quiet(ask, config, places.home);
  return activity;
}

Json to_json(const Activity& activity) {
  Json days = Json::Array();
  for (const Activity::Day& day : activity.days) {
    days.push(Json::Object{{"date", date_of(day.time)}, {"calls", day.calls}, {"asks", day.asks}});
  }
  Json commonest = Json::Array();
  for (const Activity::RepeatedAsk& ask : activity.commonest) commonest.push(ask_json(ask));
  const Activity::Replies& replies = activity.replies;
  return Json::Object{
      {"since", format_timestamp(activity.since)},
      {"calls", activity.calls},
      {"conversations", activity.conversations},
      {"asks", activity.asks},
      {"stopped", activity.stopped},
      {"asks_per_conversation", to_json(activity.rhythm)},
      {"covered_by_yes", activity.covered},
      {"notices", activity.notices},
      {"saves", activity.saves},
      {"incomplete_saves", activity.incomplete_saves},
      {"restores", activity.restores},
      {"days", days},
      {"calls_by_agent", counts_json(activity.calls_by_agent)},
      {"asks_by_agent", counts_json(activity.asks_by_agent)},
      {"by_kind", counts_json(activity.kinds)},
      {"by_rule", counts_json(activity.rules)},
      {"commonest", commonest},
      {"answered_by", counts_json(activity.answered_by)},
      {"failures", counts_json(activity.failures)},
      {"replies", counts_json({{"approved", replies.approved},
                               {"refused", replies.refused},
                               {"denied", replies.denied},
                               {"unknown", replies.unknown}})},
      {"waited_ms",
       Json::Object{{"median", activity.median_ms}, {"p99", activity.p99_ms}, {"total", activity.total_ms}}},
      {"cost_usd", activity.unpriced_requests > 0 ? Json() : Json(activity.cost_usd)},
      {"unpriced_requests", activity.unpriced_requests},
      {"counterfactual_usd", activity.counterfactual_usd},
      {"savings_usd", activity.savings_usd},
      {"damaged_lines", activity.damaged_lines}};
}

}  // namespace riskgate
