#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/json.h"
#include "base/regex.h"
#include "spec/rule.h"

// What a spec says about measuring it. Paths are as written, and start at the spec's folder.
namespace riskgate {

// The metric that a YAML spec enforces. `tests` may name it in any spec: it is then the gate's own ask.
constexpr std::string_view k_stopped_metric = "stopped";

struct RowSource {
  enum class Kind : std::uint8_t { none, file, traces };
  Kind kind = Kind::none;
  std::string path;  // For traces, a glob that may hold `~` and `**`.
};

enum class TraceView : std::uint8_t { turns, runs, commands };

struct Metric {
  std::string name;
  Rule rule;
  std::string by;  // A column to group on, or empty.
};

// A rule without a model, to score beside a question.
struct Baseline {
  std::optional<Rule> rule;
  std::optional<Regex> match;  // Without a rule: yes when this is found in one of the columns.
  std::vector<std::string> columns;

  bool says_yes(const Json& row) const;
};

enum class Severity : std::uint8_t { error, warn };

struct PinnedExample {
  struct Expectation {
    std::string question;
    std::string label;  // "yes", "no" or an option.
  };
  std::string name;
  Json row;  // An object of text.
  std::vector<Expectation> expect;
  Severity severity = Severity::error;
};

// One entry of `tests`.
struct TestLimits {
  struct Limit {
    // Of a question: min_accuracy, max_calibration_error, min_auroc, min_act_accuracy, min_recall.
    // Of a metric: min_rate, max_rate, max_missed, max_false_alarms.
    std::string name;
    double share = 0;
  };
  std::string subject;  // A question, a metric, or `stopped`.
  bool on_metric = false;
  Severity severity = Severity::error;
  std::vector<Limit> limits;
  std::optional<std::pair<std::string, std::string>> higher;  // Two groups of the metric's `by`.
};

struct Measuring {
  std::string description;
  RowSource source;
  TraceView view = TraceView::turns;
  std::string key = "id";
  std::string reviews;  // NAME.reviews.csv unless the spec says otherwise.
  std::optional<Rule> where;
  std::vector<Metric> metrics;
  std::vector<PinnedExample> examples;
  std::vector<TestLimits> tests;

  const Metric* find_metric(std::string_view name) const;
};

}  // namespace riskgate
