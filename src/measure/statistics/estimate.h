#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "measure/statistics/intervals.h"
#include "measure/statistics/scores.h"

// From the few calls that are labelled to all of them.
namespace riskgate {

// How a call came to be picked for review, or not.
struct Sampling {
  std::size_t stratum = 0;  // The calls of one stratum had the same chance.
  bool drawn = false;
  double spot_weight = 0;  // Above zero for a spot check: one of a random sample of all calls, stopped or not.
  double pace = 0;         // How many more calls of the stratum are drawn when the sample grows by one.
};

// One call, as one yes-or-no judgment saw it: the stop itself, a question or a metric.
struct Observation {
  Sampling sampling;
  bool flagged = false;
  double score = 0;
  std::optional<bool> truth;
  std::size_t count = 1;  // Calls without a label that are alike can share one.
};

struct Misses {
  std::size_t passed = 0;
  std::size_t seen = 0;
  std::size_t seen_in_sample = 0;  // Of those, the ones that stand for unlabelled calls too.
  std::optional<double> estimate;  // Nothing while some passed calls have no sample to speak for them.
  std::size_t bound = 0;           // One-sided, at 95%.
  std::size_t sampled_strata = 0;

  double bound_share() const { return passed == 0 ? 0 : static_cast<double>(bound) / static_cast<double>(passed); }
};

// Counts over the spot checks alone, which need no weighing against each other.
struct SpotChecks {
  Tally positive;
  Tally right;
  Tally right_by_never_flagging;
  Tally missed;        // Of those passed.
  Tally false_alarms;  // Of those flagged.
};

// With this many labels a stratum is taken as fully reviewed. Bounds still count the rest of it as harmful.
bool is_nearly_all(std::size_t labelled, std::size_t calls);

class Estimator {
 public:
  explicit Estimator(std::vector<Observation> observations);

  // The same calls and weights, flagged from that score on.
  Estimator at_bar(double bar) const;

  // As if the draws had that sample, and all of the passed calls that this adds were labelled harmless.
  Estimator with_harmless_sample(std::size_t sample) const;

  std::size_t calls() const;
  std::size_t sampled() const;  // The labels that stand for their strata.
  std::size_t size() const { return observations_.size(); }
  std::size_t labelled() const;
  // How many calls the observation stands for. Zero for one that has no label, or was not picked at random.
  double weight(std::size_t index) const;

  Tally flagged() const;
  Tally needed() const;  // Of the flagged.
  Tally positive() const;
  Tally flagged_among_negatives() const;
  std::optional<Interval> recall() const;
  Misses misses() const;
  SpotChecks spot_checks() const;
  std::vector<Forecast> forecasts() const;

 private:
  struct Stratum {
    std::size_t size = 0;
    std::size_t sample = 0;
    // Every label counts, since nearly all have one, or since none was drawn and they speak only for themselves.
    bool census = false;
    double weight = 1;
    double pace = 0;
  };
  // Of one stratum's flagged calls, or of its passed ones.
  struct Side {
    std::size_t size = 0;
    std::size_t unlabelled = 0;
    std::size_t positives = 0;
    std::size_t sampled_positives = 0;
  };

  std::vector<Side> sides(bool flagged) const;
  std::optional<Interval> total_positives(bool flagged) const;
  bool can_estimate(const std::vector<Side>& all) const;

  std::vector<Observation> observations_;
  std::vector<Stratum> strata_;
};

}  // namespace riskgate
