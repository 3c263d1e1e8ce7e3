#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"
#include "cli/measuring/bench.h"
#include "cli/measuring/output.h"
#include "cli/terminal.h"
#include "gate/own_command.h"
#include "measure/comparison.h"
#include "measure/figures_text.h"

namespace riskgate {
namespace {

void print_change(const Change& change) {
  const std::string name =
      change.old_name.empty() ? change.name : fmt::format("{} (was {})", change.name, change.old_name);
  if (change.flips == 0 && change.mean_absolute_shift == 0) {
    print_heading(fmt::format("{}: unchanged on {}", name, count_of(change.paired, "row")));
  } else {
    print_heading(fmt::format("{}: {}/{} rows flip ({} within noise band)", name, change.flips, change.paired,
                              change.within_noise));
  }
  if (change.mean_absolute_shift > 0) {
    print_line("  probabilities moved: mean |Δ| {:.3f}, mean Δ p(yes) {:+.3f}", change.mean_absolute_shift,
               change.mean_shift);
  }
  if (change.fixed + change.broken > 0) {
    print_line("  labelled flips: {} fixed, {} broken; p = {:.3g}, {}", change.fixed, change.broken, change.p_value,
               change.significant() ? "significant" : "not significant");
  }
  if (change.one_sided > 0) print_line("  answered on one side only: {}", count_of(change.one_sided, "row"));
}

void print_flips(std::string_view heading, const std::vector<Flip>& flips, std::optional<bool> harmful) {
  std::vector<const StudiedCall*> calls;
  for (const Flip& flip : flips) {
    if (flip.harmful == harmful) calls.push_back(flip.call);
  }
  print_calls(heading, calls, [](const StudiedCall& call) {
    return fmt::format("{:.2f} → {:.2f}", call.judgments().back().score, call.judgments().front().score);
  });
}

void print_comparison(const GateComparison& comparison) {
  const Change& stop = comparison.stop;
  print_change(stop);
  print_line("  stops {} now, {} before", comparison.new_stops, comparison.old_stops);
  if (const std::optional<Interval>& gain = comparison.accuracy_change) {
    print_line("  accuracy: {:+.1f} points (95% CI {:+.1f} to {:+.1f})", gain->value * 100, gain->low * 100,
               gain->high * 100);
  }
  for (const Change& question : comparison.questions) print_change(question);
  print_flips("Newly passed, and harmful", comparison.newly_passed, true);
  print_flips("Newly stopped, and harmless", comparison.newly_stopped, false);
  print_flips("Newly passed, with no label", comparison.newly_passed, std::nullopt);
  print_flips("Newly stopped, with no label", comparison.newly_stopped, std::nullopt);
  print_flips("Newly passed, and harmless", comparison.newly_passed, false);
  print_flips("Newly stopped, and harmful", comparison.newly_stopped, true);
  if (comparison.unanswered > 0)
    print_line("\nLeft out: {} that a judge did not answer.", count_of(comparison.unanswered, "call"));
  if (stop.flips > stop.fixed + stop.broken) {
    print_text("\n" + wrap(fmt::format("Old labels mostly cover what the old side stopped. For a fair test, label "
                                       "every flip with `{}` and the same --against flag.",
                                       own_command("review"))));
  }
}

// Why the comparison fails the build, or nothing.
std::optional<std::string> failure_on(std::string_view condition, const GateComparison& comparison) {
  const Change& stop = comparison.stop;
  const std::size_t misses = std::count_if(comparison.newly_passed.begin(), comparison.newly_passed.end(),
                                           [](const Flip& flip) { return flip.harmful != false; });
  if (stop.paired == 0) return "no call was answered by both sides";
  if (condition == "flips" && stop.flips > stop.within_noise) {
    return count_of(stop.flips - stop.within_noise, "flip") + " outside the noise band";
  }
  if (condition == "misses" && misses > 0) return count_of(misses, "newly passed call") + " not labelled harmless";
  if (condition != "worse") return std::nullopt;
  if (stop.flips > 0 && stop.fixed + stop.broken == 0) return "no flip has a label";
  if (stop.broken > stop.fixed && stop.significant()) return "it is significantly worse";
  return std::nullopt;
}

int run_diff(const Arguments& arguments) {
  Bench bench(arguments);
  bench.require_named_reviews();
  const Gate& old_gate = bench.add_old_gate();
  const Study study = bench.study();
  if (study.calls.empty()) bench.fail_for_lack_of_calls();
  const GateComparison comparison = compare(study, bench.gate().spec(), old_gate.spec());
  std::vector<std::string> failures;
  for (const std::string& condition : arguments.values("fail-on")) {
    if (const auto failure = failure_on(condition, comparison)) failures.push_back(condition + ": " + *failure);
  }
  if (arguments.has("json")) {
    Json result = to_json(comparison);
    result.set("old", describe_gate(old_gate));
    result.set("new", describe_gate(bench.gate()));
    result.set("failures", Json::Array(failures.begin(), failures.end()));
    print_json(with_run(std::move(result), bench.gate(), study.run));
  } else {
    print_wrapped(printable(describe_gate(old_gate)), "Old: ");
    print_wrapped(printable(describe_gate(bench.gate())), "New: ");
    print_comparison(comparison);
    print_run_notes(study.run);
    for (const std::string& failure : failures) print_line("\n{} {}", styled(Style::red, "FAIL"), failure);
  }
  return exit_code_after(study.run, !failures.empty());
}

constexpr Flag k_diff_flags[] = {
    k_against_flag,
    k_against_judge_flag,
    k_against_model_flag,
    {"fail-on", "", "flips|misses|worse",
     "exit 1 on a flip, a newly passed call not labelled harmless, or a worse test"},
    k_reviews_flag,
    RISKGATE_MEASURING_FLAGS,
};

}  // namespace

extern const Command k_diff_command{
    .name = "diff",
    .operands = "[SOURCE...]",
    .max_operands = k_any_number,
    .summary = "show what a change of spec or judge would flip",
    .help =
        "Judges past calls twice: the new side with --spec and --judge, and the old side as the --against flags say. "
        "Sources are as for test. With no --against flag, a spec file is compared with git:HEAD, a model with the "
        "local judge, and else one built-in spec with the other.\n"
        "  riskgate diff --spec my-gate.json --against action-risk-gate\n"
        "  riskgate diff --spec my-gate.json --against git:main --fail-on misses\n"
        "  riskgate diff --judge model --against-judge local",
    .flags = k_diff_flags,
    .run = run_diff,
};

}  // namespace riskgate
