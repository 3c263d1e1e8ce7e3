#include "measure/assess/checks.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "measure/figures_text.h"

namespace riskgate {
namespace {

using Value = std::optional<double>;

Grade grade_of(bool passed, Severity severity) {
  if (passed) return Grade::pass;
  return severity == Severity::warn ? Grade::warn : Grade::fail;
}

GradedLine grade_example(const PinnedExample& example, const Judgment& judgment) {
  std::vector<std::string> parts;
  bool passed = true;
  for (const auto& [question, expected] : example.expect) {
    const Reading* reading = judgment.unanswered ? nullptr : judgment.find(question);
    std::string part = question + " unanswered";
    if (reading != nullptr) {
      const double confidence = reading->label == "no" ? 1 - reading->probability : reading->probability;
      part = fmt::format("{} {} {:.2f}", question, reading->label, confidence);
    }
    const bool right = reading != nullptr && reading->label == expected;
    parts.push_back(right ? part : fmt::format("{} (expected {})", part, expected));
    passed = passed && right;
  }
  return {grade_of(passed, example.severity), example.name, join(parts, ", ")};
}

Value share_of(const Tally& tally) { return tally.empty() ? Value() : tally.share(); }

Value value_of(const QuestionRates& question, std::string_view check) {
  if (check == "min_accuracy") return share_of(question.rates.spot.right);
  if (check == "min_auroc") return question.rates.auroc;
  if (check == "min_act_accuracy") return share_of(question.right_when_acting);
  if (check == "min_recall" && question.recall_when_acting) return question.recall_when_acting->low;
  if (check == "max_calibration_error" && question.calibration) return question.calibration->error;
  return std::nullopt;
}

Value value_of(const ErrorRates& rates, std::string_view check) {
  if (is_one_of(check, {"min_rate", "max_rate"})) return share_of(rates.flagged);
  if (check == "max_false_alarms" && !rates.needed.empty()) return 1 - rates.needed.share();
  // The bound, not the estimate: no misses in a tiny sample prove nothing.
  if (check == "max_missed" && rates.labelled > 0 && rates.misses.passed > 0) return rates.misses.bound_share();
  return std::nullopt;
}

const MetricRates* find_metric(const Assessment& assessment, std::string_view name) {
  const auto& metrics = assessment.metrics;
  const auto found = std::find_if(metrics.begin(), metrics.end(), [&](const auto& one) { return one.name == name; });
  return found == metrics.end() ? nullptr : &*found;
}

Value value_of(const Assessment& assessment, const std::string& subject, std::string_view check) {
  for (const QuestionRates& question : assessment.questions) {
    if (question.question->id == subject) return value_of(question, check);
  }
  const MetricRates* metric = find_metric(assessment, subject);
  return metric == nullptr ? std::nullopt : value_of(metric->rates, check);
}

GradedLine grade_limit(const TestLimits& test, const TestLimits::Limit& limit, const Assessment& assessment) {
  constexpr double k_rounding = 1e-9;
  const Value value = value_of(assessment, test.subject, limit.name);
  const bool passed = value && (limit.name.starts_with("min_") ? *value >= limit.share - k_rounding
                                                               : *value <= limit.share + k_rounding);
  const std::string_view what = is_one_of(limit.name, {"max_missed", "min_recall"}) ? "its 95% bound" : "it";
  return {grade_of(passed, test.severity), fmt::format("{} {} {}", test.subject, limit.name, limit.share),
          value ? fmt::format("{} is {:.4f}", what, *value) : "there are no rows to measure it on", value};
}

GradedLine grade_higher(const TestLimits& test, const Assessment& assessment) {
  const auto& [first, second] = *test.higher;
  GradedLine line{grade_of(false, test.severity),
                  fmt::format("{} higher in {} than in {}", test.subject, first, second),
                  "one of the groups has no rows"};
  const MetricRates* metric = find_metric(assessment, test.subject);
  if (metric == nullptr || !metric->groups.contains(first) || !metric->groups.contains(second)) return line;
  const Interval gap = difference(metric->groups.at(first).interval(), metric->groups.at(second).interval());
  return {grade_of(gap.low > 0, test.severity), line.name,
          fmt::format("the difference is {} ({})", percent(gap.value), interval_text(gap)), gap.low};
}

}  // namespace

std::vector<GradedLine> grade_examples(std::vector<JudgedExample> examples) {
  std::sort(examples.begin(), examples.end(), [](const auto& a, const auto& b) { return a.example < b.example; });
  std::vector<GradedLine> lines;
  for (const auto& [example, judgment] : examples) lines.push_back(grade_example(*example, judgment));
  return lines;
}

std::vector<GradedLine> grade_checks(const std::vector<TestLimits>& tests, const Assessment& assessment) {
  std::vector<GradedLine> lines;
  for (const TestLimits& test : tests) {
    for (const TestLimits::Limit& limit : test.limits) lines.push_back(grade_limit(test, limit, assessment));
    if (test.higher) lines.push_back(grade_higher(test, assessment));
  }
  return lines;
}

}  // namespace riskgate
