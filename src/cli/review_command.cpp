#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "base/unicode.h"
#include "cli/measuring/bench.h"
#include "cli/measuring/interview.h"
#include "cli/measuring/output.h"
#include "cli/terminal.h"
#include "measure/figures_text.h"
#include "measure/reviews/panel.h"

namespace riskgate {
namespace {

std::size_t count_open(const ReviewQueue& queue, const Reviews& reviews) {
  return std::count_if(queue.begin(), queue.end(),
                       [&](const StudiedCall* call) { return open_subject(*call, reviews); });
}

void report_import(const PanelResult& panel, bool as_json, Json& result) {
  TextTable table{{{"Question"}, {"Unanimous", true}, {"Fleiss' kappa", true}}};
  Json agreement = Json::Object();
  for (const auto& [subject, calls, unanimous, kappa] : panel.agreement) {
    table.rows.push_back({subject, out_of({unanimous, calls}), decimal(kappa)});
    agreement.set(subject, Json::Object{{"calls", calls}, {"unanimous", unanimous}, {"kappa", rounded(kappa)}});
  }
  result.set("imported",
             Json::Object{{"calls", panel.calls}, {"undecided", panel.undecided}, {"agreement", agreement}});
  if (as_json) return;
  print_line("Imported the majority on {}; {} stay unclear.", count_of(panel.calls, "call"), panel.undecided);
  if (table.rows.empty()) return;
  print_heading("Agreement");
  print_table(table);
}

void report_export(const ReviewQueue& queue, const std::string& path, bool as_json, Json& result) {
  const std::string questions = export_packet(queue, path);
  result.set("exported", Json::Object{{"packet", path}, {"questions", questions}});
  if (as_json) return;
  print_wrapped(
      printable(fmt::format("Wrote {} to {}, and the questions to {}. Give each reviewer a copy, then name each "
                            "filled copy with --import.",
                            count_of(queue.size(), "call"), path, questions)));
}

void print_introduction(const ReviewQueue& queue, std::size_t open, bool flips) {
  print_wrapped(
      fmt::format("{} of {} still need a label: {}, mixed, with the gate's answer hidden. Each answer is saved "
                  "at once, so quit whenever you like.",
                  open, count_of(queue.size(), "call"),
                  flips ? "those on which the two sides differ"
                        : "every stop, and random samples of the unsure calls and the rest"));
}

void print_standing(const DrawnCalls& drawn, Bench& bench) {
  const std::size_t open = count_open(drawn.queue, bench.reviews());
  const std::string path = abbreviate_home(bench.reviews().path(), bench.gate().places().home);
  print_line();
  print_wrapped(
      printable(fmt::format("Labelled {} of {}, in {}", drawn.queue.size() - open, drawn.queue.size(), path)));
  if (drawn.undrawn > 0) {
    print_wrapped(
        fmt::format("The draw leaves out {}, which --new draws from.", count_of(drawn.undrawn, "later call")));
  }
  print_line("{}For the figures:\n  {}", open > 0 ? "Run this again to go on. " : "",
             bench.full_command_line(bench.has_old_side_flag() ? "diff" : "test"));
}

int run_review(const Arguments& arguments) {
  if (arguments.has("export") && arguments.has("import")) fail("give --export or --import, not both");
  Bench bench(arguments);
  const bool flips = bench.has_old_side_flag(), as_json = arguments.has("json");
  if (flips) bench.add_old_gate();
  OutputGuard guard = bench.guard_outputs(true);
  if (const std::optional<std::string> path = arguments.value("export")) {
    guard.claim(*path, "the packet");
    guard.claim(questions_file_for(*path), "the questions");
  }
  const DrawRequest request{arguments.integer("sample", 0, 1'000'000), arguments.value("seed").value_or(""),
                            arguments.has("new")};
  Study study = bench.study(Purpose::review, request.sample.value_or(k_default_sample), request.seed);
  if (study.calls.empty()) bench.fail_for_lack_of_calls();
  if (!study.run.sending.cut_short.empty()) fail("not every call is judged yet, so nothing was drawn");
  const bool shows_calls = arguments.has("export") || !(as_json || arguments.has("import"));
  if (shows_calls) add_requests_from_history(study, bench.gate());
  Reviews& reviews = bench.reviews();
  const DrawnCalls drawn = flips ? DrawnCalls{flips_for_review(study)} : draw_for_review(study, reviews, request);
  keep_reviewed_calls(study, drawn.queue, reviews);

  Json result;
  if (const std::optional<std::string> path = arguments.value("export")) {
    report_export(drawn.queue, *path, as_json, result);
  } else if (arguments.has("import")) {
    report_import(import_packets(arguments.values("import"), study, reviews), as_json, result);
  } else if (const std::size_t open = count_open(drawn.queue, reviews); !as_json) {
    if (open > 0) print_introduction(drawn.queue, open, flips);
    interview(drawn.queue, reviews, arguments.value("reviewer").value_or("me"));
  }
  result.set("reviews", reviews.path());
  result.set("drawn", drawn.queue.size());
  result.set("open", count_open(drawn.queue, reviews));
  result.set("after_the_draw", drawn.undrawn);
  as_json ? print_json(with_run(std::move(result), bench.gate(), study.run)) : print_standing(drawn, bench);
  return k_exit_done;
}

constexpr Flag k_review_flags[] = {
    {"sample", "N", "", "how many passed calls to draw (100), and unsure ones; more enlarges the draw"},
    {"new", "", "", "also draw from the calls made since the last draw"},
    {"seed", "TEXT", "", "draw a different random sample"},
    {"reviewer", "NAME", "", "whose answers these are"},
    {"export", "FILE", "", "write a blind packet for a panel, as .csv or .jsonl"},
    {"import", "FILE", "", "a reviewer's filled packet; repeat it for each reviewer"},
    k_reviews_flag,
    k_against_flag,
    k_against_judge_flag,
    k_against_model_flag,
    RISKGATE_MEASURING_FLAGS,
};

}  // namespace

extern const Command k_review_command{
    .name = "review",
    .operands = "[SOURCE...]",
    .max_operands = k_any_number,
    .summary = "label past calls without seeing the gate's answer",
    .help =
        "Draws every stop, a sample of the calls that the judge was unsure of and one of the rest, once, and asks "
        "about each with single keys. Run it again to "
        "go on where you left off. Sources are as for test. With --against it asks instead about the calls that diff "
        "finds flipped. With --json it asks nothing, and says how far the review has come.\n"
        "  riskgate review\n"
        "  riskgate review --export packet.csv\n"
        "  riskgate review --import ann.csv --import bo.csv --import cy.csv",
    .flags = k_review_flags,
    .run = run_review,
};

}  // namespace riskgate
