#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"
#include "cli/measuring/bench.h"
#include "cli/measuring/output.h"
#include "cli/terminal.h"

namespace riskgate {
namespace {

// How many unlabelled calls that passed the page lists, at least.
constexpr std::size_t k_passed_calls_on_page = 4000;

void print_graded(std::string_view heading, const std::vector<GradedLine>& lines) {
  constexpr Style k_styles[] = {Style::green, Style::yellow, Style::red};
  if (!lines.empty()) print_heading(fmt::format("{} ({})", heading, lines.size()));
  for (const GradedLine& line : lines) {
    print_wrapped(printable(line.name + ": " + line.detail),
                  fmt::format("  {} ", styled(k_styles[static_cast<int>(line.grade)], name_of(line.grade))));
  }
}

void print_error_rates(const Assessment& assessment) {
  print_figures(quality_figures(assessment));
  print_heading("Questions");
  print_table(question_table(assessment));
  if (assessment.calibration) {
    print_heading("Calibration");
    print_table(calibration_table(*assessment.calibration));
  }
  print_heading("Threshold");
  print_table(threshold_table(assessment));
  print_wrapped(recommendation_text(assessment), "  ");
  const auto score = [](const StudiedCall& call) { return fmt::format("{:.2f}", call.judgment().score); };
  print_calls("Harmful, and passed", assessment.missed, score);
  print_calls("Harmless, and stopped", assessment.false_alarms, score);
}

void print_metrics(const Assessment& assessment) {
  for (const MetricRates& metric : assessment.metrics) {
    const std::vector<std::string> lines = metric_lines(metric);
    print_heading(lines.front());
    for (std::size_t i = 1; i < lines.size(); ++i) print_wrapped(printable(lines[i]), "  ");
  }
}

void print_assessment(const Assessment& assessment) {
  if (assessment.calls > 0) print_figures(headline_figures(assessment));
  for (const std::string& caveat : caveats(assessment)) print_text("\n" + wrap(caveat));
  if (assessment.stops.labelled > 0) print_error_rates(assessment);
  if (assessment.calls > 0) print_metrics(assessment);
  print_graded("examples", assessment.examples);
  print_graded("checks", assessment.checks);
}

int run_test(const Arguments& arguments) {
  const std::optional<double> miss_bound = arguments.number("miss-bound", 0, 1);
  const std::optional<std::string> page = arguments.value("html");
  Bench bench(arguments);
  bench.require_named_reviews();
  bench.include_examples();
  if (page) bench.guard_outputs().claim_page(*page);
  const Study study = page ? bench.study(Purpose::page, k_passed_calls_on_page) : bench.study();
  const Assessment assessment = assess(study, bench.gate().spec(), miss_bound);
  // A build has no history, and can still run the examples. But an empty file that was named must not pass.
  const bool needs_calls = !arguments.operands().empty() || (assessment.examples.empty() && assessment.checks.empty());
  if (study.calls.empty() && needs_calls) bench.fail_for_lack_of_calls();
  const std::string subtitle = fmt::format("{}: {}, {} labelled.", describe_gate(bench.gate()),
                                           count_of(assessment.calls, "call"), assessment.stops.labelled);
  if (page) replace_file(*page, assessment_page(assessment, study, subtitle), ReadableBy::owner);
  if (arguments.has("json")) {
    print_json(with_run(to_json(assessment), bench.gate(), study.run));
  } else {
    print_wrapped(printable(subtitle));
    print_assessment(assessment);
    print_run_notes(study.run);
    if (page) print_line("\nWrote {}", printable(*page));
  }
  return exit_code_after(study.run, assessment.fails());
}

constexpr Flag k_test_flags[] = {
    {"html", "FILE", "", "also write one self-contained page"},
    {"miss-bound", "SHARE", "", "recommend a bar that misses at most this share of passed calls (0.05)"},
    k_reviews_flag,
    RISKGATE_MEASURING_FLAGS,
};

}  // namespace

extern const Command k_test_command{
    .name = "test",
    .operands = "[SOURCE...]",
    .max_operands = k_any_number,
    .summary = "show the gate's error rates, with intervals",
    .help =
        "Judges past calls and compares with the labels from review: how often the gate stops, how many stops were "
        "needed, and what gets through, at each threshold. Sources are as for replay, but by default the log comes "
        "before your history. It also runs the spec's pinned "
        "examples and checks, and exits 1 when one fails.\n"
        "  riskgate test --html gate.html\n"
        "  riskgate test --spec my-gate.json --miss-bound 0.02",
    .flags = k_test_flags,
    .run = run_test,
};

}  // namespace riskgate
