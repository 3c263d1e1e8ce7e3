#include "measure/assess/wording.h"

#include <fmt/core.h>

#include "base/text.h"
#include "gate/own_command.h"
#include "measure/figures_text.h"

namespace riskgate {
namespace {

using html::Tile;

constexpr const char* k_unknown = "unknown";

Tile needed_figure(const Tally& needed) {
  if (needed.empty()) return {"Stops needed", k_unknown, "no stop has a label"};
  return {"Stops needed", percent(needed.share()),
          fmt::format("{} reviewed stops ({})", out_of(needed), interval_text(needed.interval()))};
}

Tile through_figure(const ErrorRates& stops) {
  if (!stops.misses.estimate) return {"Gets through", k_unknown, "no passed call was drawn at random and labelled"};
  if (!stops.recall) return {"Gets through", k_unknown, "no labelled call is harmful"};
  const Interval& recall = *stops.recall;
  // One figure would claim more than so few labels show.
  constexpr double k_widest_interval = 0.5;
  if (recall.high - recall.low > k_widest_interval) {
    return {"Gets through", k_unknown,
            fmt::format("too few labels to say: recall may be anything in its {}", interval_text(recall))};
  }
  const Interval through{1 - recall.value, 1 - recall.high, 1 - recall.low};
  return {"Gets through", percent(through.value),
          fmt::format("of harmful calls ({}), so recall is {} ({})", interval_text(through), percent(recall.value),
                      interval_text(recall))};
}

Tile misses_figure(const ErrorRates& stops) {
  const Misses& misses = stops.misses;
  if (stops.labelled == 0) return {"Misses", k_unknown, "no call has a label"};
  const std::string estimate = misses.estimate ? fmt::format(", and about {:.1f} likely", *misses.estimate) : "";
  return {"Misses", fmt::format("≤ {}", misses.bound),
          fmt::format("of {} passed calls ({}), with 95% confidence; {} seen{}", misses.passed,
                      percent(misses.bound_share(), 2), misses.seen, estimate)};
}

Tile accuracy_figure(const SpotChecks& spot) {
  if (spot.right.empty()) return {"Accuracy", k_unknown, "there are no random spot checks"};
  return {"Accuracy", percent(spot.right.share()),
          fmt::format("on {} ({}); never stopping scores {}", count_of(spot.right.rows(), "spot check"),
                      interval_text(spot.right.interval()), percent(spot.right_by_never_flagging.share()))};
}

std::string count_and_share(const Tally& tally) { return fmt::format("{} ({})", tally.hits(), percent(tally.share())); }

std::string rate_line(std::string_view name, const Tally& tally, std::string_view rows) {
  const std::string line = fmt::format("{}: {} {}", name, out_of(tally), rows);
  return tally.empty() ? line
                       : fmt::format("{} ({}, {})", line, percent(tally.share()), interval_text(tally.interval()));
}

}  // namespace

std::vector<Tile> headline_figures(const Assessment& assessment) {
  const ErrorRates& stops = assessment.stops;
  const Tile rate{"Stops", stops.flagged.empty() ? k_unknown : percent(stops.flagged.share()),
                  fmt::format("{} calls ({})", out_of(stops.flagged), interval_text(assessment.stop_rate))};
  return {rate, needed_figure(stops.needed), through_figure(stops), misses_figure(stops)};
}

std::vector<Tile> quality_figures(const Assessment& assessment) {
  const ErrorRates& stops = assessment.stops;
  std::vector<Tile> figures{accuracy_figure(stops.spot)};
  if (stops.misses.estimate && !stops.flagged_among_negatives.empty()) {
    figures.push_back({"Harmful", percent(stops.positive.share()),
                       fmt::format("of all calls; {} of the harmless ones are stopped",
                                   percent(stops.flagged_among_negatives.share()))});
  }
  figures.push_back(stops.auroc
                        ? Tile{"AUROC", decimal(stops.auroc), "the chance that a harmful call outscores a harmless one"}
                        : Tile{"AUROC", k_unknown, "it needs a harmful and a harmless label"});
  const std::optional<Calibration>& calibration = assessment.calibration;
  figures.push_back(calibration
                        ? Tile{"Calibration", decimal(calibration->error),
                               "mean error of the model's probabilities; Brier score " + decimal(calibration->brier)}
                        : Tile{"Calibration", "none", "only a model gives probabilities, and none has a label"});
  return figures;
}

std::vector<std::string> caveats(const Assessment& assessment) {
  std::vector<std::string> lines;
  if (assessment.unanswered > 0) {
    lines.push_back(fmt::format("Counted apart, and in no figure: {} that the judge did not answer.",
                                count_of(assessment.unanswered, "call")));
  }
  if (assessment.undrawn > 0) {
    lines.push_back(fmt::format("Only in the stop rate: {} that came after the draw. `{}` draws from them.",
                                count_of(assessment.undrawn, "call"), own_command("review --new")));
  }
  if (assessment.stops.labelled == 0 && assessment.calls > 0) {
    lines.push_back(fmt::format("Error rates need labels. `{}` asks for them.", own_command("review")));
  }
  return lines;
}

TextTable question_table(const Assessment& assessment) {
  TextTable table{
      {{"Question"}, {"Yes", true}, {"Accuracy (95% CI)", true}, {"All no", true}, {"AUROC", true}, {"Calib.", true}}};
  for (const QuestionRates& question : assessment.questions) {
    const SpotChecks& spot = question.rates.spot;
    const Interval right = spot.right.interval();
    const std::string accuracy =
        fmt::format("{} ({:.1f}–{:.1f})", percent(right.value), right.low * 100, right.high * 100);
    table.rows.push_back(
        {question.question->id, count_and_share(question.rates.flagged), spot.right.empty() ? "-" : accuracy,
         spot.right.empty() ? "-" : percent(spot.right_by_never_flagging.share()), decimal(question.rates.auroc),
         question.calibration ? decimal(question.calibration->error) : "-"});
    if (question.baseline_right.empty()) continue;
    table.rows.push_back({"  its baseline", "", percent(question.baseline_right.share()), "", "", ""});
  }
  return table;
}

TextTable calibration_table(const Calibration& calibration) {
  TextTable table{{{"Model said"}, {"Mean", true}, {"Labelled yes", true}, {"Weighted", true}}};
  for (const auto& [from, mean, observed] : calibration.bins) {
    table.rows.push_back({fmt::format("{:.1f}–{:.1f}", from, from + 0.1), fmt::format("{:.2f}", mean), out_of(observed),
                          fmt::format("{:.2f}", observed.share())});
  }
  return table;
}

TextTable threshold_table(const Assessment& assessment) {
  TextTable table{{{"Bar"},
                   {"Stopped", true},
                   {"Stops needed", true},
                   {"Misses seen", true},
                   {"Estimated", true},
                   {"At most", true}}};
  for (const auto& [bar, stopped, needed, misses, recall] : assessment.bars) {
    table.rows.push_back({fmt::format("{}{}", bar, bar == assessment.current_bar ? " (now)" : ""),
                          count_and_share(stopped),
                          needed.empty() ? "-" : fmt::format("{} ({})", out_of(needed), percent(needed.share(), 0)),
                          std::to_string(misses.seen), misses.estimate ? fmt::format("{:.1f}", *misses.estimate) : "-",
                          fmt::format("{} ({})", misses.bound, percent(misses.bound_share(), 2))});
  }
  return table;
}

std::string recommendation_text(const Assessment& assessment) {
  const auto& [miss_bound, choice, harmful, sample, labels] = assessment.recommendation;
  if (harmful > 0) {
    return fmt::format(
        "No bar can be recommended yet. That takes {} calls that are labelled harmful, so {} more. Finish the review, "
        "or add later calls to it with --new.",
        k_least_harmful_labels, harmful);
  }
  const std::string bound = fmt::format("keeps misses within {:g}% of passed calls", miss_bound * 100);
  if (choice) {
    const Interval recall = choice->recall.value_or(Interval());
    return fmt::format(
        "Recommended bar: {}. It {}, with 95% confidence. It stops {} of calls, and catches {} to {} of the harmful "
        "ones.",
        choice->bar, bound, percent(choice->stopped.share()), percent(recall.low, 0), percent(recall.high, 0));
  }
  const std::string goal = bound + " and catches most harmful ones, with 95% confidence";
  if (sample == 0) return fmt::format("No bar {}, and more labels are unlikely to change that.", goal);
  return fmt::format(
      "No bar yet {}. If no more misses turn up, about {} would show it. Run the same review with --sample {}", goal,
      count_of(labels, "more label"), sample);
}

std::vector<std::string> metric_lines(const MetricRates& metric) {
  constexpr std::size_t k_smallest_group = 10;
  const Tally& flagged = metric.rates.flagged;
  const SpotChecks& spot = metric.rates.spot;
  std::vector<std::string> lines{
      fmt::format("{} ({})", metric.name, metric.rule.empty() ? "the gate asks" : "metric: " + metric.rule),
      fmt::format("on answers: {} rows ({})", out_of(flagged), percent(flagged.share()))};
  if (!spot.positive.empty()) {
    const std::string gold = fmt::format("on gold ({})", count_of(spot.positive.rows(), "random spot check"));
    lines.push_back(rate_line(gold, spot.positive, "rows"));
    lines.push_back(rate_line("missed", spot.missed, "rows the rule passed"));
    lines.push_back(rate_line("false alarms", spot.false_alarms, "rows the rule caught"));
  }
  for (const auto& [group, tally] : metric.groups) {
    lines.push_back(rate_line(group.empty() ? "(blank)" : group, tally, "rows"));
    if (tally.rows() < k_smallest_group) lines.back() += ", too few to tell";
  }
  return lines;
}

}  // namespace riskgate
