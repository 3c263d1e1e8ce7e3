#include "measure/statistics/estimate.h"

#include <algorithm>

#include "measure/statistics/exact.h"

namespace riskgate {

bool is_nearly_all(std::size_t labelled, std::size_t calls) { return labelled * 100 >= calls * 95; }

Estimator::Estimator(std::vector<Observation> observations) : observations_(std::move(observations)) {
  std::vector<std::size_t> labels;
  for (const Observation& one : observations_) {
    strata_.resize(std::max(strata_.size(), one.sampling.stratum + 1));
    labels.resize(strata_.size());
    strata_[one.sampling.stratum].size += one.count;
    strata_[one.sampling.stratum].pace = one.sampling.pace;
    if (one.truth) ++labels[one.sampling.stratum];
    if (one.truth && one.sampling.drawn) ++strata_[one.sampling.stratum].sample;
  }
  for (std::size_t index = 0; index < strata_.size(); ++index) {
    Stratum& stratum = strata_[index];
    const bool nearly_all = is_nearly_all(labels[index], stratum.size);
    if (nearly_all) stratum.sample = labels[index];
    stratum.census = nearly_all || stratum.sample == 0;
    if (stratum.sample > 0) stratum.weight = static_cast<double>(stratum.size) / stratum.sample;
  }
}

Estimator Estimator::at_bar(double bar) const {
  Estimator moved = *this;
  for (Observation& one : moved.observations_) one.flagged = one.score >= bar;
  return moved;
}

Estimator Estimator::with_harmless_sample(std::size_t sample) const {
  Estimator grown = *this;
  for (Stratum& stratum : grown.strata_) {
    const std::size_t drawn = std::min(stratum.size, static_cast<std::size_t>(stratum.pace * sample));
    if (drawn <= stratum.sample) continue;
    stratum.sample = drawn;
    stratum.census = false;
    stratum.weight = static_cast<double>(stratum.size) / drawn;
  }
  return grown;
}

std::size_t Estimator::calls() const {
  std::size_t total = 0;
  for (const Stratum& stratum : strata_) total += stratum.size;
  return total;
}

std::size_t Estimator::sampled() const {
  std::size_t total = 0;
  for (const Stratum& stratum : strata_) total += stratum.sample;
  return total;
}

std::size_t Estimator::labelled() const {
  return std::count_if(observations_.begin(), observations_.end(),
                       [](const auto& one) { return one.truth.has_value(); });
}

double Estimator::weight(std::size_t index) const {
  const Observation& one = observations_[index];
  const Stratum& stratum = strata_[one.sampling.stratum];
  return one.truth && (stratum.census || one.sampling.drawn) ? stratum.weight : 0;
}

Tally Estimator::flagged() const {
  std::size_t hits = 0;
  for (const Observation& one : observations_) hits += one.flagged ? one.count : 0;
  return {hits, calls()};
}

Tally Estimator::needed() const {
  Tally tally;
  for (std::size_t i = 0; i < size(); ++i) {
    if (observations_[i].flagged) tally.add(observations_[i].truth == true, weight(i));
  }
  return tally;
}

Tally Estimator::positive() const {
  Tally tally;
  for (std::size_t i = 0; i < size(); ++i) tally.add(observations_[i].truth == true, weight(i));
  return tally;
}

Tally Estimator::flagged_among_negatives() const {
  Tally tally;
  for (std::size_t i = 0; i < size(); ++i) {
    if (observations_[i].truth == false) tally.add(observations_[i].flagged, weight(i));
  }
  return tally;
}

std::vector<Estimator::Side> Estimator::sides(bool flagged) const {
  std::vector<Side> all(strata_.size());
  for (std::size_t i = 0; i < size(); ++i) {
    const Observation& one = observations_[i];
    if (one.flagged != flagged) continue;
    Side& side = all[one.sampling.stratum];
    side.size += one.count;
    if (!one.truth) side.unlabelled += one.count;
    if (one.truth == true) ++side.positives;
    if (one.truth == true && weight(i) > 0) ++side.sampled_positives;
  }
  return all;
}

// A few calls with no sample, such as the last of an old draw, do not void the estimate.
bool Estimator::can_estimate(const std::vector<Side>& all) const {
  std::size_t calls = 0, unknown = 0;
  for (std::size_t index = 0; index < all.size(); ++index) {
    calls += all[index].size;
    if (strata_[index].sample == 0) unknown += all[index].unlabelled;
  }
  return is_nearly_all(calls - unknown, calls);
}

std::optional<Interval> Estimator::total_positives(bool flagged) const {
  Interval total{0, 0, 0};
  const std::vector<Side> all = sides(flagged);
  if (!can_estimate(all)) return std::nullopt;
  for (std::size_t index = 0; index < all.size(); ++index) {
    const Stratum& stratum = strata_[index];
    const Side& side = all[index];
    const double estimate = side.sampled_positives * stratum.weight;
    const Interval share = Tally(side.sampled_positives, stratum.sample).interval();
    // What is known of each call limits what the sample can claim.
    const auto possible = [&](double count) {
      return std::clamp<double>(count, side.positives, side.positives + side.unlabelled);
    };
    const bool is_exact = stratum.census || stratum.sample == stratum.size;
    total.value += is_exact ? estimate : possible(estimate);
    total.low += is_exact ? estimate : possible(share.low * stratum.size);
    total.high += is_exact ? estimate : possible(share.high * stratum.size);
  }
  return total;
}

std::optional<Interval> Estimator::recall() const {
  const std::optional<Interval> caught = total_positives(true), missed = total_positives(false);
  if (!caught || !missed || caught->value + missed->value == 0) return std::nullopt;
  const auto share = [](double part, double rest) { return part == 0 ? 0 : part / (part + rest); };
  // Even with every call labelled, a few harmful ones say little about the next.
  const Interval few = wilson(share(caught->value, missed->value), positive().hits());
  return Interval{few.value, std::min(few.low, share(caught->low, missed->high)),
                  std::max(few.high, share(caught->high, missed->low))};
}

Misses Estimator::misses() const {
  const std::vector<Side> all = sides(false);
  const auto is_sampled = [&](std::size_t index) { return !strata_[index].census && all[index].unlabelled > 0; };
  std::size_t sampled_strata = 0;
  for (std::size_t index = 0; index < all.size(); ++index) sampled_strata += is_sampled(index) ? 1 : 0;

  Misses misses{.sampled_strata = sampled_strata};
  if (can_estimate(all)) misses.estimate = 0;
  for (std::size_t index = 0; index < all.size(); ++index) {
    const Stratum& stratum = strata_[index];
    const Side& side = all[index];
    double estimate = side.positives;
    std::size_t bound = side.positives + side.unlabelled;
    if (is_sampled(index)) {
      estimate = std::clamp<double>(side.sampled_positives * stratum.weight, side.positives, bound);
      const std::size_t most =
          most_in_population(stratum.size, stratum.sample, side.sampled_positives, k_risk / sampled_strata);
      bound = std::clamp(most, side.positives, bound);
      misses.seen_in_sample += side.sampled_positives;
    }
    if (misses.estimate) *misses.estimate += estimate;
    misses.passed += side.size;
    misses.seen += side.positives;
    misses.bound += bound;
  }
  return misses;
}

SpotChecks Estimator::spot_checks() const {
  const bool all_count = is_nearly_all(labelled(), calls());
  SpotChecks checks;
  for (const Observation& one : observations_) {
    if (!one.truth) continue;
    const double spot_weight = all_count ? 1 : one.sampling.spot_weight;
    checks.positive.add(*one.truth, spot_weight);
    checks.right.add(*one.truth == one.flagged, spot_weight);
    checks.right_by_never_flagging.add(!*one.truth, spot_weight);
    (one.flagged ? checks.false_alarms : checks.missed).add(*one.truth != one.flagged, spot_weight);
  }
  return checks;
}

std::vector<Forecast> Estimator::forecasts() const {
  std::vector<Forecast> all;
  for (std::size_t i = 0; i < size(); ++i) {
    if (weight(i) > 0) all.push_back({observations_[i].score, *observations_[i].truth, weight(i)});
  }
  return all;
}

}  // namespace riskgate
