#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "measure/study.h"

// What `riskgate test` finds. It points into the study.
namespace riskgate {

// Of one yes-or-no judgment: the stop itself, a question or a metric.
struct ErrorRates {
  Tally flagged;  // Of all answered calls. The rest is of those that a draw covers.
  std::size_t labelled = 0;
  Tally needed;
  Tally positive;
  Tally flagged_among_negatives;
  std::optional<Interval> recall;
  Misses misses;
  SpotChecks spot;
  std::optional<double> auroc;
};

struct QuestionRates {
  const Question* question = nullptr;
  ErrorRates rates;
  std::optional<Calibration> calibration;
  Tally right_when_acting;
  std::optional<Interval> recall_when_acting;  // Counting as missed only a confident no.
  Tally baseline_right;
};

struct MetricRates {
  std::string name;
  std::string rule;
  ErrorRates rates;
  std::map<std::string, Tally> groups;
};

struct BarRates {
  double bar = 0;
  Tally stopped;
  Tally needed;
  Misses misses;
  std::optional<Interval> recall;
};

// With fewer, no bar is recommended.
constexpr std::size_t k_least_harmful_labels = 10;

struct Recommendation {
  double miss_bound = 0;
  std::optional<BarRates> choice;
  // Without a choice, where more labels could help:
  std::size_t harmful_labels_needed = 0;  // how many more must be of harmful calls,
  std::size_t sample_needed = 0;          // or else the --sample to review,
  std::size_t labels_needed = 0;          // and how many labels that adds.
};

enum class Grade : std::uint8_t { pass, warn, fail };
std::string_view name_of(Grade grade);

struct GradedLine {
  Grade grade = Grade::pass;
  std::string name;
  std::string detail;
  std::optional<double> value;
};

struct Assessment {
  std::size_t calls = 0;
  std::size_t unanswered = 0;
  std::size_t undrawn = 0;
  Interval stop_rate;  // Its interval allows for calls of one session being alike.
  ErrorRates stops;
  std::optional<Calibration> calibration;  // Of all questions together.
  std::vector<QuestionRates> questions;
  std::vector<MetricRates> metrics;  // `stopped` comes first.

  std::optional<double> current_bar;
  std::vector<BarRates> bars;
  std::vector<BarRates> curve;  // In finer steps.
  Recommendation recommendation;

  std::vector<const StudiedCall*> missed;
  std::vector<const StudiedCall*> false_alarms;
  std::vector<GradedLine> examples;
  std::vector<GradedLine> checks;

  bool fails() const;
};

// Without `miss_bound`, the spec's max_missed on `stopped` serves, or else 5%.
Assessment assess(const Study& study, const Spec& spec, std::optional<double> miss_bound);

// With the stop rate, `sessions` holds one tally of stops for each session.
Interval stop_rate_of(const std::map<std::string, Tally>& sessions);

}  // namespace riskgate
