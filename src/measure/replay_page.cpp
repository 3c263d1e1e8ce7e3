#include "measure/replay_page.h"

#include <algorithm>
#include <array>

#include "gate/own_command.h"
#include "measure/page/chart.h"

namespace riskgate {
namespace {

Html conversations_by_asks(const ReplaySummary& summary) {
  constexpr auto k_most_asks = std::to_array<std::size_t>({0, 1, 2, 5, 10, 20});
  html::BarChart chart{"Conversations, by their number of asks",
                       "conversations",
                       {{"0"}, {"1"}, {"2"}, {"3–5"}, {"6–10"}, {"11–20"}, {"more"}}};
  for (const auto& [session, stops] : summary.by_session) {
    const auto bar = std::lower_bound(k_most_asks.begin(), k_most_asks.end(), stops.hits()) - k_most_asks.begin();
    if (!session.empty()) ++chart.bars[static_cast<std::size_t>(bar)].count;
  }
  return html::bar_chart(chart);
}

Html calls_by_action(const ReplaySummary& summary) {
  std::vector<html::Row> rows;
  for (const auto& [action, stops] : summary.by_action)
    rows.push_back({action, std::to_string(stops.rows()), std::to_string(stops.hits())});
  return html::table({{"Kind of call"}, {"Calls", true}, {"Would ask", true}}, rows);
}

Html topics_with_examples(const ReplaySummary& summary) {
  std::vector<html::Row> rows;
  for (const ReplaySummary::Topic* topic : summary.ranked_topics()) {
    Html examples;
    for (const auto& [call, loss] : topic->examples) examples += html::code(call.headline()) + html::note(loss);
    rows.push_back({std::to_string(topic->stops), topic->rule, examples});
  }
  return html::searchable_table({{"Asks", true}, {"Rule"}, {"For example"}}, rows, "Search the asks");
}

}  // namespace

std::string replay_page(const ReplaySummary& summary, std::string_view subtitle, const std::vector<html::Tile>& figures,
                        std::string_view notes) {
  Html body = html::tiles(figures) + html::note(notes);
  const Html kinds = calls_by_action(summary);
  body +=
      html::section("How often", summary.rhythm.empty() ? kinds : html::columns(conversations_by_asks(summary), kinds));
  if (!summary.topics.empty()) body += html::section("About what", topics_with_examples(summary));
  body += html::section("Next step", html::element("p", "To learn how many asks are needed, and what is missed:") +
                                         html::code(own_command("review")));
  return html::page("What the gate would have asked", subtitle, body);
}

}  // namespace riskgate
