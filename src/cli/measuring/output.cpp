#include "cli/measuring/output.h"

#include <algorithm>

#include "base/os/file.h"
#include "base/text.h"
#include "base/unicode.h"
#include "cli/terminal.h"
#include "measure/figures_text.h"
#include "secrets/redact.h"

namespace riskgate {

bool confirm_sending(const SendingPlan& plan, const Arguments& arguments) {
  const Endpoint& endpoint = *plan.endpoint;
  const std::string notice =
      printable(fmt::format("{} will {} {} ({}), redacted, at {}.", count_of(plan.requests, "call"),
                            endpoint.loopback ? "go to a server on this machine," : "leave this machine for",
                            redact_secrets(endpoint.base_url), endpoint.model,
                            plan.cost_usd ? "a cost of about " + dollars_text(*plan.cost_usd) : "an unknown cost"));
  if (arguments.has("yes")) File::standard_error().write(wrap(notice));
  return confirm(notice + " Send?", arguments);
}

void show_progress(std::size_t done, std::size_t total) {
  constexpr std::size_t k_width = 30;
  if (!File::standard_error().is_terminal()) return;
  const std::size_t filled = done * k_width / total;
  const std::string bar =
      fmt::format("[{}{}] {} of {}", std::string(filled, '#'), std::string(k_width - filled, '.'), done, total);
  // The cursor goes back to the start, so that whatever is printed next replaces the bar.
  File::standard_error().write("\033[K" + (done == total ? "" : bar + "\r"));
}

void warn_about(const RunSummary& run) {
  constexpr std::size_t k_most_files = 5;
  show_progress(1, 1);
  const std::vector<std::string>& skipped = run.sources.skipped_files;
  for (std::size_t i = 0; i < std::min(skipped.size(), k_most_files); ++i)
    print_warning("skipped a file: " + skipped[i]);
  if (skipped.size() > k_most_files) print_warning(fmt::format("skipped {} files in all", skipped.size()));
  if (run.sources.damaged_lines > 0) {
    print_warning(fmt::format("skipped {} (cut off, not JSON, over 24 MB, or with no call)",
                              count_of(run.sources.damaged_lines, "damaged line")));
  }
  for (const auto& [problem, calls] : run.problems)
    print_warning(fmt::format("{} ({})", problem, count_of(calls, "call")));
  if (!run.sending.cut_short.empty()) {
    print_warning(fmt::format("stopped after {}: {}. The answers so far are stored, so run it again to go on.",
                              count_of(run.sending.requests, "request"), run.sending.cut_short));
  }
}

std::string run_notes(const RunSummary& run) {
  std::vector<std::string> notes;
  if (run.sending.requests > 0) {
    notes.push_back(fmt::format("Sent {}, for {}.", count_of(run.sending.requests, "request"),
                                cost_text(run.sending.cost_usd, run.sending.unpriced_requests)));
  }
  const std::size_t logged = run.sources.logged_calls;
  if (const std::size_t count = logged - std::min(logged, run.sources.expired_calls))
    notes.push_back(fmt::format("Logged calls were judged again from their logged facts ({}).", count));
  if (run.sources.expired_calls > 0) {
    notes.push_back(fmt::format("The reviews file stood in for {} that your history and log no longer have.",
                                count_of(run.sources.expired_calls, "drawn call")));
  }
  if (logged < run.sources.calls) {
    notes.push_back(fmt::format(
        "Today's working tree was not consulted{}, nor env files, current contexts or cloud profiles. The live hook "
        "reads those, so it can decide otherwise.",
        logged > 0 ? " for the others" : ""));
  }
  if (run.covered_by_running > 0) {
    notes.push_back(fmt::format("A call that ran counts as approved, which quieted {} after it.",
                                count_of(run.covered_by_running, "call")));
  }
  return join(notes, " ");
}

void print_run_notes(const RunSummary& run) {
  if (const std::string notes = run_notes(run); !notes.empty()) print_text("\n" + styled(Style::dim, wrap(notes)));
}

Json with_run(Json result, const Gate& gate, const RunSummary& run) {
  const SourceCounts& read = run.sources;
  Json problems = Json::Array();
  for (const auto& [problem, calls] : run.problems) problems.push(Json::Object{{"message", problem}, {"calls", calls}});
  result.set("run",
             Json::Object{{"spec", gate.spec().name},
                          {"judge", name_of(gate.config().judge)},
                          {"model", gate.uses_model() ? Json(gate.model().endpoint.model) : Json()},
                          {"files", read.files},
                          {"skipped_files", Json::Array(read.skipped_files.begin(), read.skipped_files.end())},
                          {"damaged_lines", read.damaged_lines},
                          {"duplicates", read.duplicates},
                          {"logged_calls", read.logged_calls},
                          {"expired_calls", read.expired_calls},
                          {"covered_by_running", run.covered_by_running},
                          {"working_tree_consulted", false},
                          {"requests", run.sending.requests},
                          {"cost_usd", run.sending.unpriced_requests > 0 ? Json() : rounded(run.sending.cost_usd)},
                          {"cut_short", !run.sending.cut_short.empty()},
                          {"problems", problems}});
  return result;
}

int exit_code_after(const RunSummary& run, bool failed) {
  if (!run.sending.cut_short.empty()) return k_exit_misuse;
  return failed ? k_exit_check_failed : k_exit_done;
}

void print_heading(std::string_view heading) { print_line("\n{}", styled(Style::bold, printable(heading))); }

void print_figures(const std::vector<html::Tile>& figures) {
  print_line();
  for (const html::Tile& figure : figures) {
    print_wrapped(figure.detail, pad_right(figure.label, 13) + styled(Style::bold, pad_left(figure.value, 7)) + "  ");
  }
}

void print_table(const TextTable& table) {
  std::vector<std::vector<std::string>> rows(1);
  for (const html::Column& column : table.columns) rows.front().push_back(column.title);
  rows.insert(rows.end(), table.rows.begin(), table.rows.end());
  std::vector<std::size_t> widths(table.columns.size());
  for (std::vector<std::string>& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], width_of(row[i] = printable(row[i])));
  }
  for (const std::vector<std::string>& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i)
      line += "  " + (table.columns[i].numeric ? pad_left : pad_right)(row[i], widths[i]);
    line.erase(line.find_last_not_of(' ') + 1);
    print_line("{}", styled(&row == rows.data() ? Style::dim : Style::plain, line));
  }
}

void print_calls(std::string_view heading, const std::vector<const StudiedCall*>& calls,
                 const std::function<std::string(const StudiedCall&)>& lead) {
  constexpr std::size_t k_most_calls = 10;
  if (calls.empty()) return;
  print_heading(fmt::format("{} ({})", heading, calls.size()));
  for (std::size_t i = 0; i < std::min(calls.size(), k_most_calls); ++i) {
    const std::string start = "  " + lead(*calls[i]) + "  ";
    print_line("{}{}", start, cell(calls[i]->shown->headline(), k_columns - width_of(start)));
  }
  if (calls.size() > k_most_calls) print_line("  and {} more, which --json lists", calls.size() - k_most_calls);
}

}  // namespace riskgate
