#include <algorithm>
#include <iterator>
#include <map>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"
#include "cli/help.h"
#include "cli/log_filter.h"
#include "cli/measuring/bench.h"
#include "cli/measuring/output.h"
#include "cli/outputs.h"
#include "cli/terminal.h"
#include "cli/wiring.h"
#include "gate/own_command.h"
#include "measure/activity/activity_json.h"
#include "measure/activity/wording.h"
#include "measure/figures_text.h"

namespace riskgate {
namespace {

constexpr std::size_t k_label_width = 12;
constexpr std::size_t k_days_shown = 8;
constexpr std::size_t k_asks_shown = 4;

constexpr Flag k_report_flags[] = {
    k_since_flag,
    k_in_project_flag,
    k_conversation_flag,
    k_of_agent_flag,
    {"html", "FILE", "", "write the report as a page, with charts"},
    {"counts-only", "", "", "print JSON that holds no command, path or name, to be a source of a report"},
    k_json_flag,
};

void print_field(std::string_view label, std::string_view text) {
  print_wrapped(text, pad_right(label, k_label_width));
}

// As many as fit on one line. The last is never left out alone.
std::string counts_line(const NameCounts& counts) {
  constexpr std::size_t k_room = k_columns - k_label_width - std::string_view(", 999 more").size();
  std::string line;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    const std::string item = fmt::format("{}{} {}", i == 0 ? "" : ", ", cell(counts[i].first, 40), counts[i].second);
    if (i + 1 < counts.size() && width_of(line + item) > k_room)
      return fmt::format("{}, {} more", line, counts.size() - i);
    line += item;
  }
  return line.empty() ? "none" : line;
}

std::string agents_line(const Activity& activity) {
  const std::map<std::string, std::size_t> asks(activity.asks_by_agent.begin(), activity.asks_by_agent.end());
  std::vector<std::string> parts;
  for (const auto& [agent, calls] : activity.calls_by_agent) {
    parts.push_back(fmt::format("{} {}", agent, count_of(calls, "call")));
    if (asks.contains(agent)) parts.back() += fmt::format(" ({})", count_of(asks.at(agent), "ask"));
  }
  return join(parts, ", ");
}

void print_days(const std::vector<Activity::Day>& days) {
  std::string names = pad_right("Per day", k_label_width);
  std::string calls = pad_right("  calls", k_label_width);
  std::string asks = pad_right("  asks", k_label_width);
  for (std::size_t i = days.size() - std::min(days.size(), k_days_shown); i < days.size(); ++i) {
    names += format_local_time(days[i].time, "%a %d  ");
    calls += fmt::format("{:>6}  ", days[i].calls);
    asks += fmt::format("{:>6}  ", days[i].asks);
  }
  for (const std::string& row : {names, calls, asks}) print_line("{}", row.substr(0, row.size() - 2));
}

void print_commonest(const std::vector<Activity::RepeatedAsk>& asks) {
  constexpr std::size_t k_call_width = 49;
  print_line("\n{}", styled(Style::bold, pad_right("Commonest asks", k_call_width + 9) + "To stop asking"));
  for (std::size_t i = 0; i < std::min(asks.size(), k_asks_shown); ++i) {
    print_line("{:>5}  {}  {}", asks[i].count, pad_right(cell(asks[i].latest.call(), k_call_width), k_call_width),
               printable(describe_quieting(asks[i])));
  }
}

// The latest, oldest first.
void print_acts(std::string_view heading, const std::vector<Activity::Act>& acts) {
  constexpr std::size_t k_acts_shown = 10;
  if (acts.empty()) return;
  print_heading(acts.size() > k_acts_shown
                    ? fmt::format("{} (the latest {} of {}; --json has all)", heading, k_acts_shown, acts.size())
                    : std::string(heading));
  for (std::size_t i = acts.size() - std::min(acts.size(), k_acts_shown); i < acts.size(); ++i) {
    const std::string start = fmt::format("  {}  {}  ", format_local_time(acts[i].time, "%a %d %H:%M"),
                                          pad_right(cell(acts[i].person, 12), 12));
    print_line("{}{}", start, cell(acts[i].what, k_columns - width_of(start)));
  }
}

void print_team(const Activity& activity) {
  print_heading("By person");
  print_table(people_table(activity));
  std::vector<Activity::Act> approved;
  std::copy_if(activity.answered.begin(), activity.answered.end(), std::back_inserter(approved),
               [](const Activity::Act& act) { return act.kind == "approved"; });
  print_acts("Approved", approved);
  print_acts("Changes", activity.changes);
}

void print_activity(const Activity& activity, bool is_own) {
  if (!activity.rhythm.empty()) print_field("Asks", describe(activity.rhythm));
  print_field("Calls", fmt::format("{} in {}; {}", activity.calls, count_of(activity.conversations, "conversation"),
                                   activity.asks == 0 ? "none asked" : describe_asks(activity)));
  const NameCounts& agents = activity.calls_by_agent;
  if (agents.size() > 1 || agents.front().first != default_agent().id) print_field("By agent", agents_line(activity));
  if (activity.stopped > 0) print_field("Replies", describe_replies(activity.replies));
  if (activity.covered > 0) print_field("Covered", describe_covered(activity));
  print_days(activity.days);
  if (activity.asks > 0) {
    print_field("By kind", counts_line(activity.kinds));
    if (!activity.rules.empty()) print_field("By rule", counts_line(activity.rules));
  }
  print_field("Undo", describe_saves(activity));
  if (is_own && !activity.changes.empty())
    print_field("Changes", fmt::format("{}, which {} lists", activity.changes.size(), own_command("log --changes")));
  print_field("Answered by", counts_line(describe_judges(activity.answered_by)));
  print_field("Failures", counts_line(activity.failures));
  print_field("Time added",
              fmt::format("median {}, 99th percentile {}, {} in all", milliseconds_text(activity.median_ms),
                          milliseconds_text(activity.p99_ms), milliseconds_text(activity.total_ms)));
  print_field("Cost", fmt::format("{}; {}", cost_text(activity.cost_usd, activity.unpriced_requests),
                                  describe_savings(activity)));
  if (!activity.commonest.empty()) print_commonest(activity.commonest);
}

std::string scope_of(const LogFilter& filter, std::optional<Mode> mode, const Activity& activity) {
  std::string scope = "Since " + format_local_time(filter.since, "%a %d %b %Y, %H:%M");
  if (!filter.project.empty()) scope += ", in " + filter.project;
  if (!filter.agent.empty()) scope += fmt::format(", by {}", agent_or_default(filter.agent).name);
  if (!filter.conversation.empty()) scope += ", in conversation " + filter.conversation;
  if (mode) return fmt::format("{}. The mode is {}.", scope, name_of(*mode));
  if (activity.counted_sources == 0) return scope + '.';
  return fmt::format("{}. Counts are taken whole, for their own days, and add to no list of calls or rules.", scope);
}

std::vector<TeamSource> team_sources(const Arguments& arguments, const Places& places) {
  std::vector<TeamSource> sources;
  for (const std::string& operand : arguments.operands()) {
    for (const std::string& file : sources.emplace_back(find_team_source(operand, places)).passed_over)
      print_warning(fmt::format("skipped {}, which is neither a log nor counts", file));
  }
  return sources;
}

void print_report(const Activity& activity, std::optional<Mode> mode, const std::string& scope) {
  print_wrapped(printable(scope) + "\n\n");
  if (activity.calls == 0) print_line("No calls were logged.");
  if (activity.calls > 0) print_activity(activity, mode.has_value());
  if (!mode) return print_team(activity);
  print_line();
  print_wrapped(next_step(activity, *mode), "Next: ");
}

int run_report(const Arguments& arguments) {
  LogFilter filter = log_filter_from(arguments);
  if (!arguments.has("since")) filter.since = now() - 7 * k_day;
  const std::vector<Wiring> wirings =
      filter.agent.empty() ? wirings_in_use() : std::vector{Wiring(agent_or_default(filter.agent))};
  const Wiring& wiring = wirings.front();
  const Config config = wiring.config_in_force();
  const std::optional<std::string> page = arguments.value("html");
  if (page && arguments.has("counts-only")) fail("give --counts-only or --html, not both");
  const std::vector<TeamSource> sources = team_sources(arguments, wiring.places());
  if (page) {
    OutputGuard guard(config, wiring.places());
    for (const TeamSource& source : sources) {
      for (const std::string& file : source.all_files) guard.protect(file, "a source");
    }
    guard.protect(usual_reviews_file(wiring.places()), "the reviews");
    for (const Wiring& each : all_wirings()) {
      for (const SettingsFile& file : each.setup().files)
        guard.protect(file.path, fmt::format("{}'s settings", each.agent().name));
    }
    guard.claim_page(*page);
  }
  const Activity activity = summarise_activity(wiring.places(), config, filter, sources);
  warn_of_damaged_lines(activity.damaged_lines);

  // This machine's mode says nothing of a team's.
  const std::optional<Mode> mode = sources.empty() ? std::optional(config.mode) : std::nullopt;
  const std::string scope = scope_of(filter, mode, activity);
  if (page) replace_file(*page, activity_page(activity, mode, scope), ReadableBy::owner);
  if (arguments.has("counts-only")) {
    print_json(counts_only_json(activity));
  } else if (arguments.has("json")) {
    Json summary = to_json(activity);
    summary.set("mode", mode ? Json(name_of(*mode)) : Json());
    summary.set("next_step", mode ? Json(next_step(activity, *mode)) : Json());
    print_json(summary);
  } else if (page) {
    print_wrapped(fmt::format("Wrote {}. It quotes your commands, so read it before you share it.", printable(*page)));
  } else {
    print_report(activity, mode, scope);
  }
  return k_exit_done;
}

}  // namespace

extern const Command k_report_command{
    .name = "report",
    .operands = "[SOURCE...]",
    .max_operands = k_any_number,
    .summary = "sum up the last week of decisions",
    .help =
        "Sums up the last 7 days of the log: calls, asks by day, kind and rule, the commonest asks with the line that "
        "quiets each, who answered, failures, time and cost. For asks that were really made, it reads from "
        "the agents' transcripts how many you approved.\n\n"
        "With sources it sums up a team by person, and judges nothing again. A source is a copy of someone's log "
        "folder, "
        "what log --json or report --counts-only printed, a folder of those, or \"log\" for your own. NAME= before "
        "one says whose it is.\n"
        "  riskgate report team/ ci=artifacts/log",
    .flags = k_report_flags,
    .run = run_report,
};

}  // namespace riskgate
