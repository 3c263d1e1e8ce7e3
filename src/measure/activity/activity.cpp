#include "measure/activity/activity.h"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_set>

#include "agents/agent.h"
#include "base/error.h"
#include "base/text.h"
#include "gate/events.h"
#include "gate/matching.h"
#include "gate/own_command.h"
#include "measure/activity/trail.h"
#include "measure/statistics/frequencies.h"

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

// By the nearest rank.
double percentile(const std::map<double, std::size_t>& waits, std::size_t percent) {
  return value_at_rank(waits, (total_of(waits) * percent + 99) / 100);
}

// Someone else's file may hold any number.
std::size_t count_in(const Json& number) { return static_cast<std::size_t>(std::clamp(number.number(), 0.0, 1e9)); }

void add_counts(Counter& counter, const Json& counts) {
  for (const auto& [name, count] : counts.members()) counter[name] += count_in(count);
}

// Some moment of that day here.
std::optional<Timestamp> moment_on(const std::string& date) {
  const std::optional<Timestamp> midnight = parse_timestamp(date);
  if (!midnight) return std::nullopt;
  return date_of(*midnight) == date ? *midnight : *midnight + k_day / 2;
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
  if (entries.empty() || !ask.is_own) return;
  const Action place{
      .conversation = ask.latest.text("session_id"), .project = ask.latest.text("project"), .home = home};
  ask.trusted =
      std::all_of(entries.begin(), entries.end(), [&](const Entry& e) { return is_trusted(e, config, place); });
  const bool may_last = config.user_trust || std::none_of(entries.begin(), entries.end(), is_lasting_trust);
  if (!ask.trusted && ask.replies.refused == 0 && may_last)
    ask.quiet_with = own_command("trust " + ask.latest.text("id"));
}

class Summariser {
 public:
  explicit Summariser(bool may_overlap) : may_overlap_(may_overlap) {}

  // Two copies of a log may overlap.
  void add(LoggedCall&& record, const TeamSource& source) {
    const std::string identity =
        fmt::format("{} {} {} {} {}", record.time, record.text("session_id"), record.text("tool_use_id"),
                    record.text("event"), record.record["elapsed_ms"].number());
    const std::size_t mark = std::hash<std::string>()(identity);
    const bool is_repeat = may_overlap_ && !seen_.insert(mark).second;
    if (is_repeat) return;
    std::string person = source.person.empty() ? record.text("user") : source.person;
    if (person.empty()) person = source.is_own_log ? current_user() : source.name;
    is_event(record.record) ? add_change(record, person) : add_call(std::move(record), person, source.is_own_log);
  }

  void add_counted(const Json& counts, const std::string& name) {
    Activity::Person& person = activity_.people[name];
    ++activity_.counted_sources;
    person.calls += count_in(counts["calls"]);
    person.asks += count_in(counts["asks"]);
    person.changes += count_in(counts["changes"]);
    for (const auto& [reply, count] : counts["replies"].members()) {
      person.replies.add(reply, count_in(count));
      activity_.replies.add(reply, count_in(count));
    }
    for (const auto& [field, member] : k_summed_counts) activity_.*member += count_in(counts[field]);
    for (const auto& [field, member] : k_summed_amounts) activity_.*member += counts[field].number();
    add_counts(calls_by_agent_, counts["calls_by_agent"]);
    add_counts(asks_by_agent_, counts["asks_by_agent"]);
    add_counts(kinds_, counts["by_kind"]);
    add_counts(answered_by_, counts["answered_by"]);
    add_counts(failures_, counts["failures"]);
    add_counted_tables(counts);
  }

  Activity finish() {
    activity_.saves += saved_ids_.size();
    conversations_.erase("");
    activity_.conversations += conversations_.size();
    activity_.calls_by_agent = commonest_first(calls_by_agent_);
    activity_.asks_by_agent = commonest_first(asks_by_agent_);
    activity_.kinds = commonest_first(kinds_);
    activity_.rules = commonest_first(rules_);
    activity_.answered_by = commonest_first(answered_by_);
    activity_.failures = commonest_first(failures_);
    activity_.median_ms = percentile(activity_.waits, 50);
    activity_.p99_ms = percentile(activity_.waits, 99);
    list_days();
    list_commonest();
    for (std::vector<Activity::Act>* acts : {&activity_.answered, &activity_.changes})
      std::stable_sort(acts->begin(), acts->end(), [](const auto& a, const auto& b) { return a.time < b.time; });
    return std::move(activity_);
  }

 private:
  void add_counted_tables(const Json& counts) {
    for (const Json& row : counts["conversations_by_asks"].items())
      activity_.rhythm.add_counted(count_in(row["asks"]), count_in(row["conversations"]));
    activity_.rhythm.add_repeats(count_in(counts["repeated_asks"]));
    for (const Json& row : counts["calls_by_wait"].items())
      activity_.waits[row["ms"].number()] += count_in(row["calls"]);
    for (const Json& row : counts["days"].items()) {
      if (const std::optional<Timestamp> time = moment_on(row["date"].text()))
        add_to_day(*time, count_in(row["calls"]), count_in(row["asks"]));
    }
  }

  void add_to_day(Timestamp time, std::size_t calls, std::size_t asks) {
    first_ = std::min(first_, time);
    Activity::Day& day = days_[date_of(time)];
    day = {time, day.calls + calls, day.asks + asks};
  }

  void add_change(const LoggedCall& change, const std::string& person) {
    ++activity_.people[person].changes;
    if (change.text("event") == "undo") ++activity_.restores;
    activity_.changes.push_back({change.time, person, change.text("event"), describe_change(change.record)});
  }

  void add_call(LoggedCall&& call, const std::string& person, bool is_own) {
    ++activity_.calls;
    ++activity_.people[person].calls;
    conversations_.insert(call.text("session_id"));
    ++calls_by_agent_[std::string(call.agent().id)];
    ++answered_by_[call.text("answered_by")];
    for (const Failure& failure : call.failures()) ++failures_[failure.name];
    ++activity_.waits[call.record["waited_ms"].number()];
    activity_.total_ms += call.record["waited_ms"].number();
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
    add_to_day(call.time, 1, call.would_ask() ? 1 : 0);
    if (call.would_ask()) add_ask(std::move(call), person, is_own);
  }

  void add_ask(LoggedCall&& call, const std::string& person, bool is_own) {
    ++activity_.people[person].asks;
    ++activity_.asks;
    ++kinds_[call.text("kind").empty() ? "other" : call.text("kind")];
    ++asks_by_agent_[std::string(call.agent().id)];
    ++rules_[call.text("rule")];
    Activity::RepeatedAsk& repeated = repeated_[call.text("id")];
    if (call.stopped()) {
      ++activity_.stopped;
      for (Activity::Replies* replies : {&activity_.replies, &activity_.people[person].replies, &repeated.replies})
        replies->add(call.text("reply"));
      activity_.answered.push_back({call.time, person, call.text("reply"), call.call()});
    }
    ++repeated.count;
    if (repeated.is_own && !is_own) return;
    repeated.is_own = is_own;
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

  Activity activity_;
  Timestamp first_ = now();
  std::set<std::string> conversations_, saved_ids_;
  Counter calls_by_agent_, asks_by_agent_, kinds_, rules_, answered_by_, failures_;
  bool may_overlap_;
  std::unordered_set<std::size_t> seen_;
  std::map<std::string, Activity::Day> days_;
  std::map<std::string, Activity::RepeatedAsk> repeated_;
};

}  // namespace

std::string date_of(Timestamp time) { return format_local_time(time, "%Y-%m-%d"); }

void Activity::Replies::add(std::string_view reply, std::size_t count) {
  if (reply == "approved") {
    approved += count;
  } else if (reply == "refused") {
    refused += count;
  } else {
    (reply == "denied" ? denied : unknown) += count;
  }
}

Activity summarise_activity(const Places& places, const Config& config, const LogFilter& filter,
                            const std::vector<TeamSource>& sources) {
  const bool is_narrowed = !filter.project.empty() || !filter.conversation.empty() || !filter.agent.empty();
  Summariser summariser(!sources.empty());
  std::size_t damaged = 0;
  for (const TeamSource& source : sources.empty() ? std::vector<TeamSource>{{.is_own_log = true}} : sources) {
    const auto add = [&](LoggedCall&& record) { summariser.add(std::move(record), source); };
    damaged += source.is_own_log ? read_own_trail(places.state_folder, filter, add)
                                 : read_shared_trail(source.log_files, filter, add);
    for (const auto& [name, figures] : source.counts) {
      if (is_narrowed) fail("{} holds only counts, which cannot be narrowed to a project, conversation or agent", name);
      summariser.add_counted(figures, source.person.empty() ? name : source.person);
    }
  }
  Activity activity = summariser.finish();
  activity.since = filter.since;
  activity.damaged_lines = damaged;
  for (Activity::RepeatedAsk& ask : activity.commonest) find_how_to_quiet(ask, config, places.home);
  return activity;
}

}  // namespace riskgate
