#include <fmt/core.h>

#include "base/text.h"
#include "measure/activity/wording.h"
#include "measure/figures_text.h"
#include "measure/page/chart.h"

namespace riskgate {
namespace {

using html::Tone;

Html headline_tiles(const Activity& activity) {
  std::vector<html::Tile> tiles{
      {"Calls", std::to_string(activity.calls), "in " + count_of(activity.conversations, "conversation")},
      {activity.stopped == 0 ? "Would-be asks" : "Asks", std::to_string(activity.asks), describe_asks(activity)},
      {"Time added", milliseconds_text(activity.median_ms),
       fmt::format("median; {} at the 99th percentile, {} in all", milliseconds_text(activity.p99_ms),
                   milliseconds_text(activity.total_ms))},
      {"Cost", cost_text(activity.cost_usd, activity.unpriced_requests), describe_savings(activity)}};
  if (activity.stopped > 0) {
    tiles.insert(tiles.begin() + 2, {"Approved", fmt::format("{} of {}", activity.replies.approved, activity.stopped),
                                     describe_replies(activity.replies)});
  }
  return html::tiles(tiles);
}

Html day_charts(const Activity& activity) {
  html::BarChart calls{"Calls", "calls"};
  html::BarChart asks{"Asks", "asks"};
  for (const Activity::Day& day : activity.days) {
    const std::string label = format_local_time(day.time, "%d %b");
    calls.bars.push_back({label, day.calls});
    asks.bars.push_back({label, day.asks});
  }
  return html::columns(html::bar_chart(calls), html::bar_chart(asks));
}

Html count_table(const std::string& title, const NameCounts& counts, const std::string& unit) {
  std::vector<html::Row> rows;
  for (const auto& [name, count] : counts) rows.push_back({name, std::to_string(count)});
  if (rows.empty()) rows.push_back({"none", "0"});
  return html::table({{title}, {unit, true}}, rows);
}

Html ask_table(const Activity& activity) {
  std::vector<html::Row> rows;
  for (const Activity::RepeatedAsk& ask : activity.commonest) {
    const Html quieting = ask.quiet_with.empty()
                              ? html::badge(describe_quieting(ask), ask.trusted ? Tone::good : Tone::plain)
                              : html::code(ask.quiet_with);
    rows.push_back({std::to_string(ask.count), html::code(ask.latest.call()) + html::note(ask.latest.text("project")),
                    Html(ask.latest.loss()) + html::note(ask.latest.text("rule")), quieting});
  }
  return html::searchable_table({{"Times", true}, {"Call"}, {"At stake"}, {"To stop asking"}}, rows, "Search the asks");
}

// The latest first.
Html act_table(const std::vector<Activity::Act>& acts, const std::string& kind_title) {
  constexpr std::size_t k_most_acts = 2000;
  std::vector<html::Row> rows;
  for (auto act = acts.rbegin(); act != acts.rend() && rows.size() < k_most_acts; ++act)
    rows.push_back({format_local_time(act->time, "%d %b %H:%M"), act->person, act->kind, html::code(act->what)});
  const Html table = html::table({{"When"}, {"Person"}, {kind_title}, {"What"}}, rows);
  return rows.size() == acts.size() ? table
                                    : html::note(fmt::format("The latest {} of {}.", rows.size(), acts.size())) + table;
}

// A paragraph for each line, starting with a capital.
Html sentences(std::string_view text) {
  Html all;
  for (const std::string_view line : split_lines(text)) {
    all += html::element("p", to_upper(line.substr(0, 1)).append(line.substr(1)));
  }
  return all;
}

}  // namespace

std::string activity_page(const Activity& activity, std::optional<Mode> mode, std::string_view scope) {
  Html body = headline_tiles(activity);
  if (!mode) body += html::section("By person", table_of(people_table(activity)));
  if (!activity.rhythm.empty())
    body += html::section("Asks per conversation",
                          sentences(describe(activity.rhythm) + "\n" + describe_covered(activity)));
  if (activity.calls > 0) body += html::section("Per day", day_charts(activity));
  if (activity.calls > 0) {
    body += html::section("By agent", html::columns(count_table("Agent", activity.calls_by_agent, "Calls"),
                                                    count_table("Agent", activity.asks_by_agent, "Asks")));
  }
  if (activity.asks > 0) {
    body += html::section("Commonest asks", ask_table(activity));
    body += html::section("Asks by kind and rule", html::columns(count_table("Kind", activity.kinds, "Asks"),
                                                                 count_table("Rule", activity.rules, "Asks")));
  }
  if (!activity.changes.empty()) body += html::section("Changes", act_table(activity.changes, "Change"));
  if (!activity.answered.empty()) body += html::section("Replies", act_table(activity.answered, "Reply"));
  body += html::section("Undo", sentences(describe_saves(activity)));
  body += html::section("Who answered, and what failed",
                        html::columns(count_table("Answered by", describe_judges(activity.answered_by), "Calls"),
                                      count_table("Failure", activity.failures, "Calls")));
  if (mode) body += html::section("Next step", sentences(next_step(activity, *mode)));
  return html::page("riskgate report", scope, body);
}

}  // namespace riskgate
