#include "measure/activity/activity_json.h"

#include <fmt/core.h>

#include "base/text.h"
#include "store/log.h"

namespace riskgate {
namespace {

Json counts_json(const NameCounts& counts) {
  Json object = Json::Object();
  for (const auto& [name, count] : counts) object.members().push_back({name, count});
  return object;
}

Json replies_json(const Activity::Replies& replies) {
  return counts_json({{"approved", replies.approved},
                      {"refused", replies.refused},
                      {"denied", replies.denied},
                      {"unknown", replies.unknown}});
}

Json acts_json(const std::vector<Activity::Act>& acts, std::string_view kind_field) {
  Json list = Json::Array();
  for (const auto& [time, person, kind, what] : acts) {
    list.push(Json::Object{
        {"time", format_timestamp(time)}, {"person", person}, {std::string(kind_field), kind}, {"what", what}});
  }
  return list;
}

Json people_json(const std::map<std::string, Activity::Person>& people) {
  Json object = Json::Object();
  for (const auto& [name, person] : people) {
    object.members().push_back({name, Json::Object{{"calls", person.calls},
                                                   {"asks", person.asks},
                                                   {"replies", replies_json(person.replies)},
                                                   {"changes", person.changes}}});
  }
  return object;
}

Json ask_json(const Activity::RepeatedAsk& ask) {
  const Json& record = ask.latest.record;
  return Json::Object{{"id", record["id"]},
                      {"count", ask.count},
                      {"call", ask.latest.call()},
                      {"project", record["project"]},
                      {"rule", record["rule"]},
                      {"reason", record["reason"]},
                      {"trusted", ask.trusted},
                      {"quiet_with", ask.quiet_with.empty() ? Json() : Json(ask.quiet_with)},
                      {"replies", replies_json(ask.replies)}};
}

}  // namespace

Json to_json(const Activity& activity) {
  Json days = Json::Array();
  for (const Activity::Day& day : activity.days) {
    days.push(Json::Object{{"date", date_of(day.time)}, {"calls", day.calls}, {"asks", day.asks}});
  }
  Json commonest = Json::Array();
  for (const Activity::RepeatedAsk& ask : activity.commonest) commonest.push(ask_json(ask));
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
      {"replies", replies_json(activity.replies)},
      {"people", people_json(activity.people)},
      {"answered", acts_json(activity.answered, "reply")},
      {"changes", acts_json(activity.changes, "event")},
      {"waited_ms",
       Json::Object{{"median", activity.median_ms}, {"p99", activity.p99_ms}, {"total", activity.total_ms}}},
      {"cost_usd", activity.unpriced_requests > 0 ? Json() : Json(activity.cost_usd)},
      {"unpriced_requests", activity.unpriced_requests},
      {"counterfactual_usd", activity.counterfactual_usd},
      {"savings_usd", activity.savings_usd},
      {"damaged_lines", activity.damaged_lines}};
}

// Only what is listed here gets out. Rules stay behind, since those of a user's own knowledge name their programs.
Json counts_only_json(const Activity& activity) {
  const Json all = to_json(activity);
  Json counts = Json::Object{{"v", k_log_version}, {"counts_only", true}, {"since", all["since"]}};
  for (const auto& [field, member] : k_summed_counts) counts.set(field, activity.*member);
  for (const auto& [field, member] : k_summed_amounts) counts.set(field, activity.*member);
  for (const std::string_view field :
       {"replies", "days", "calls_by_agent", "asks_by_agent", "by_kind", "answered_by", "failures"})
    counts.set(field, all[field]);
  std::size_t changes = 0;
  for (const auto& [name, person] : activity.people) changes += person.changes;
  counts.set("changes", changes);
  counts.set("repeated_asks", activity.rhythm.repeats());
  Json spread = Json::Array(), waits = Json::Array();
  for (const auto& [asks, conversations] : activity.rhythm.spread())
    spread.push(Json::Object{{"asks", asks}, {"conversations", conversations}});
  // Two digits keep the table short.
  std::map<double, std::size_t> rounded_waits;
  for (const auto& [ms, calls] : activity.waits)
    rounded_waits[parse_number(fmt::format("{:.2g}", ms)).value_or(0)] += calls;
  for (const auto& [ms, calls] : rounded_waits) waits.push(Json::Object{{"ms", ms}, {"calls", calls}});
  counts.set("conversations_by_asks", std::move(spread));
  counts.set("calls_by_wait", std::move(waits));
  return counts;
}

}  // namespace riskgate
