#include <deque>
#include <map>

#include "agents/environment.h"
#include "base/error.h"
#include "base/text.h"
#include "base/unicode.h"
#include "cli/log_filter.h"
#include "cli/terminal.h"
#include "gate/events.h"
#include "gate/own_command.h"
#include "gate/places.h"
#include "measure/activity/trail.h"
#include "store/notices.h"

namespace riskgate {
namespace {

constexpr long long k_usual_limit = 20;
constexpr long long k_highest_limit = 1'000'000;
constexpr std::size_t k_call_column = 26;

constexpr Flag k_log_flags[] = {
    {"asks", "", "", "only calls that asked, or would have"},
    {"failures", "", "", "only calls where something went wrong"},
    {"changes", "", "", "only changes of mode, trust and registration, and each undo"},
    k_in_project_flag,
    k_conversation_flag,
    k_of_agent_flag,
    k_since_flag,
    {"limit", "N", "", "show the latest N; by default 20, or all with --json"},
    {"fail-if-stopped", "", "", "exit 1 if the hook stopped any of the chosen calls, and 2 if it saw none"},
    {"json", "", "", "print the records, one JSON object a line"},
};

std::string outcome_of(const LoggedCall& call) {
  if (is_event(call.record)) return styled(Style::bold, cell(call.text("event"), 9));
  if (is_one_of(call.text("reply"), {"approved", "refused", "denied"}))
    return styled(call.text("reply") == "approved" ? Style::green : Style::red, call.text("reply"));
  if (call.text("output") == "notice") return styled(Style::yellow, "notice");
  if (call.passed_once()) return styled(Style::yellow, "once");
  if (call.stopped()) return styled(Style::red, "asked");
  if (call.would_ask()) return styled(Style::yellow, "would ask");
  return call.record["failure"].is_string() ? styled(Style::yellow, "failure") : styled(Style::dim, "quiet");
}

void print_detail(std::string_view text) {
  print_line("{}{}", std::string(k_call_column, ' '), styled(Style::dim, cell(text, k_columns - k_call_column)));
}

using AskIds = std::map<std::string, std::string>;  // By the id of the call that was asked about.

void print_row(const LoggedCall& call, const AskIds& asks) {
  const std::string start = fmt::format("{}  {}  {}  ", format_local_time(call.time, "%H:%M"),
                                        pad_right(outcome_of(call), 9), pad_right(cell(call.text("id"), 6), 6));
  if (is_event(call.record))
    return print_wrapped(cell(call.text("user") + ' ' + describe_change(call.record), 400), start);
  print_line("{}{}", start, cell(call.call(), k_columns - k_call_column));
  if (call.would_ask() || call.passed_once()) print_detail(call.loss());
  if (call.record["saved"].is_object())
    print_detail("saved: " + own_command("undo " + call.record["saved"]["id"].text()));
  for (const Json& name : call.record["not_saved"]["names"].items()) print_detail("not saved: " + name.text());
  for (const Json& yes : call.record["approved_by"].items()) {
    const Timestamp time = parse_timestamp(yes["time"].text()).value_or(0);
    const auto ask = asks.find(yes["tool_use_id"].text());
    print_detail(fmt::format("covered by the Yes of {}{}", format_local_time(time, "%H:%M"),
                             ask == asks.end() ? "" : " to ask " + ask->second));
  }
  for (const Failure& failure : call.failures()) print_detail(failure.name + ": " + failure.message);
}

void print_rows(const std::deque<LoggedCall>& calls, const AskIds& asks) {
  const std::string home = current_places().home;
  std::string shown_heading;
  for (const LoggedCall& call : calls) {
    const bool has_agent = !is_event(call.record) || !call.text("agent").empty();
    const std::string heading =
        fmt::format("{}  {}  {}  {}", format_local_time(call.time, "%a %Y-%m-%d"),
                    cell(abbreviate_home(call.text("project"), home), 36), has_agent ? call.agent().id : "",
                    cell(call.text("session_id").substr(0, 8), 16));
    if (heading != shown_heading)
      print_line("{}{}", shown_heading.empty() ? "" : "\n", styled(Style::bold, trim(heading)));
    shown_heading = heading;
    print_row(call, asks);
  }
}

void print_whole(const LoggedCall& call) {
  print_line();
  for (const std::string& text : {call.call(), call.text("reason")}) {
    for (const std::string_view line : split_lines(text)) print_wrapped(printable(line), "  ");
  }
}

void print_calls(const std::deque<LoggedCall>& calls, const AskIds& asks, std::size_t total, bool whole) {
  if (total == 0) print_line("No logged call matches. If you expected some, run: {}", own_command("doctor"));
  print_rows(calls, asks);
  if (whole && total > 0) print_whole(calls.back());
  if (total > calls.size()) print_line("\nThe latest {} of {}. --limit N shows more.", calls.size(), total);
}

// With no call at all, "nothing was stopped" would also be true of a hook that never ran.
void require_that_hook_ran(const LogFilter& chosen) {
  const std::string state_folder = current_places().state_folder;
  const LogFilter scope{
      .since = chosen.since, .project = chosen.project, .conversation = chosen.conversation, .agent = chosen.agent};
  bool logged = false;
  read_logged_calls(state_folder, scope,
                    [&logged](LoggedCall&& call) { logged = logged || call.record["state"].is_object(); });
  if (logged || (!scope.conversation.empty() && had_only_unlogged_reads(state_folder, scope.conversation))) return;
  fail("no call{} was logged, so the hook may not have run. Run: {}",
       scope.conversation.empty() ? "" : " of the conversation " + scope.conversation, own_command("doctor"));
}

int run_log(const Arguments& arguments) {
  LogFilter filter = log_filter_from(arguments);
  filter.asks = arguments.has("asks");
  filter.failures = arguments.has("failures");
  if (arguments.has("changes") && (filter.asks || filter.failures))
    fail("--changes goes without --asks and --failures");
  if (!arguments.operands().empty()) filter.id = to_lower(arguments.operands().front());
  const bool as_json = arguments.has("json");
  const bool streams = as_json && !arguments.has("limit");
  const auto limit = static_cast<std::size_t>(arguments.integer("limit", 1, k_highest_limit).value_or(k_usual_limit));

  std::deque<LoggedCall> latest;
  AskIds asks;
  std::size_t total = 0;
  std::size_t stopped = 0;
  warn_of_damaged_lines(read_own_trail(current_places().state_folder, filter, [&](LoggedCall&& call) {
    if (call.stopped()) ++stopped;
    if (arguments.has("changes") && !is_event(call.record)) return;
    ++total;
    if (streams) return print_line("{}", call.record.dump());
    if (call.would_ask()) asks[call.text("tool_use_id")] = call.text("id");
    latest.push_back(std::move(call));
    if (latest.size() > limit) latest.pop_front();
  }));

  if (as_json) {
    for (const LoggedCall& call : latest) print_line("{}", call.record.dump());
  } else {
    print_calls(latest, asks, total, !filter.id.empty());
  }
  if (!arguments.has("fail-if-stopped")) return k_exit_done;
  if (stopped == 0) {
    require_that_hook_ran(filter);
    return k_exit_done;
  }
  print_error(fmt::format("the gate stopped {}", count_of(stopped, "call")));
  return k_exit_check_failed;
}

}  // namespace

extern const Command k_log_command{
    .name = "log",
    .operands = "[ID]",
    .max_operands = 1,
    .summary = "show recent decisions",
    .help =
        "Shows the latest decisions with how each ask was answered, and changes, oldest first, under their day, "
        "project, agent and conversation. With the id of an "
        "ask, "
        "it shows that call and its reason in full.\n\n"
        "A job that runs {program} -p can fail when something was stopped:\n"
        "  riskgate log --asks --conversation \"$session\" --fail-if-stopped",
    .flags = k_log_flags,
    .run = run_log,
};

}  // namespace riskgate
