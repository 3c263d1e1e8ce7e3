#include <algorithm>

#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"
#include "cli/measuring/bench.h"
#include "cli/measuring/output.h"
#include "cli/terminal.h"
#include "measure/activity/wording.h"
#include "measure/figures_text.h"
#include "measure/replay_page.h"
#include "measure/row_file.h"

namespace riskgate {
namespace {

std::string extent_of(const ReplaySummary& summary) {
  std::string text = count_of(summary.calls, "call");
  if (!summary.by_session.empty() && !summary.by_session.contains(""))
    text += " in " + count_of(summary.by_session.size(), "conversation");
  if (!summary.first_time) return text;
  const std::string from = format_timestamp(*summary.first_time).substr(0, 10);
  const std::string to = format_timestamp(*summary.last_time).substr(0, 10);
  return text + (from == to ? " on " + from : fmt::format(" from {} to {}", from, to));
}

std::vector<html::Tile> figures_of(const ReplaySummary& summary) {
  const Tally& stops = summary.stops;
  std::vector<std::string> actions, judges;
  for (const auto& [action, tally] : summary.by_action) actions.push_back(out_of(tally) + " " + action);
  for (const auto& [who, count] : summary.answered_by)
    judges.push_back(fmt::format("{} {}", count, describe_judge(who)));
  const bool is_rare = stops.hits() > 0 && stops.share() <= 0.5;
  const std::string pace = is_rare ? fmt::format(", or once in {:.0f}", 1 / stops.share()) : "";
  std::vector<html::Tile> figures{
      {"Would ask", std::to_string(stops.hits()),
       fmt::format("{} of calls ({}){}\n{}", percent(stops.share()), interval_text(stop_rate_of(summary.by_session)),
                   pace, join(actions, ", "))},
      {"Answered", std::to_string(stops.rows()), join(judges, ", ")}};
  if (!summary.rhythm.empty())
    figures.insert(figures.begin(),
                   {"Median asks", fmt::format("{:g}", summary.rhythm.median()), describe_spread(summary.rhythm)});
  if (stops.empty()) figures.clear();
  if (summary.unanswered > 0) figures.push_back({"Unanswered", std::to_string(summary.unanswered), "counted apart"});
  if (!summary.refusals.empty()) {
    figures.push_back({"Refused then", std::to_string(summary.refusals.rows()),
                       fmt::format("by you or by auto mode; the gate would ask about {}", summary.refusals.hits())});
  }
  return figures;
}

void print_topics(const ReplaySummary& summary) {
  constexpr std::size_t k_most_topics = 10, k_indent = 8;
  const std::vector<const ReplaySummary::Topic*> topics = summary.ranked_topics();
  if (!topics.empty()) print_heading("About what");
  for (std::size_t i = 0; i < std::min(topics.size(), k_most_topics); ++i) {
    const std::string rule = cell(topics[i]->rule, 30);
    const std::string& first = topics[i]->examples.front().loss;
    const bool is_alike = std::all_of(topics[i]->examples.begin(), topics[i]->examples.end(),
                                      [&](const ReplaySummary::Example& example) { return example.loss == first; });
    const std::string loss =
        cell(is_alike ? first : "for example, " + first, k_columns - k_indent - width_of(rule) - 2);
    print_line("{}  {}: {}", pad_left(std::to_string(topics[i]->stops), k_indent - 2), styled(Style::bold, rule), loss);
    for (const ReplaySummary::Example& example : topics[i]->examples) {
      print_line("{:{}}{}", "", k_indent + 2,
                 styled(Style::dim, cell(example.call.headline(), k_columns - k_indent - 2)));
    }
  }
  if (topics.size() > k_most_topics)
    print_line("  and {} more rules, which --json lists", topics.size() - k_most_topics);
}

int run_replay(const Arguments& arguments) {
  const Bench bench(arguments, Bench::OwnCalls::history);
  const std::optional<std::string> page = arguments.value("html");
  OutputGuard guard = bench.guard_outputs();
  if (page) guard.claim_page(*page);
  std::optional<RowFile> rows;
  if (const std::optional<std::string> path = arguments.value("output")) {
    guard.claim(*path, "the rows");
    rows.emplace(*path);
  }
  ReplaySummary summary;
  const RunSummary run = judge_past_calls(bench.request(), [&](const JudgedCall& call) {
    summary.add(call);
    if (rows) rows->add(replay_row(call));
  });
  warn_about(run);
  if (summary.calls == 0) bench.fail_for_lack_of_calls();
  if (rows) rows->finish();
  const std::string heading = fmt::format("Replayed {}, under {}.", extent_of(summary), describe_gate(bench.gate()));
  if (page) replace_file(*page, replay_page(summary, heading, figures_of(summary), run_notes(run)), ReadableBy::owner);
  if (arguments.has("json")) {
    print_json(with_run(to_json(summary), bench.gate(), run));
    return exit_code_after(run);
  }
  print_wrapped(printable(heading));
  print_figures(figures_of(summary));
  print_topics(summary);
  print_run_notes(run);
  if (page)
    print_text("\n" + wrap(printable(
                          fmt::format("Wrote {}. It quotes your commands, so read it before you share it.", *page))));
  print_line("\nTo learn how many asks are needed, and what is missed:\n  {}", bench.command_line("review"));
  return exit_code_after(run);
}

constexpr Flag k_replay_flags[] = {
    {"output", "FILE", "", "also write every call with its decision, as .csv or .jsonl"},
    {"html", "FILE", "", "also write one self-contained page"},
    RISKGATE_MEASURING_FLAGS,
};

}  // namespace

extern const Command k_replay_command{
    .name = "replay",
    .operands = "[SOURCE...]",
    .max_operands = k_any_number,
    .summary = "judge past calls, and show how often the gate would ask",
    .help =
        "With no source it reads the histories of all your agents. A source is a transcript, a folder or a quoted "
        "pattern "
        "of them, a CSV or JSON Lines file with a column named command, \"log\" for the gate's decision log, or "
        "\"history\". No call is run, and today's working tree is not consulted.\n"
        "  riskgate replay --since 7d\n"
        "  riskgate replay calls.csv --spec command-guard --output judged.csv",
    .flags = k_replay_flags,
    .run = run_replay,
};

}  // namespace riskgate
