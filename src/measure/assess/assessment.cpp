#include "measure/assess/assessment.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "measure/assess/checks.h"
#include "measure/statistics/exact.h"

namespace riskgate {
namespace {

constexpr double k_default_miss_bound = 0.05;

// The calls that one judgment applies to, lined up with their observations.
class Population {
 public:
  void add(const StudiedCall& call, bool flagged, double score, std::optional<bool> truth, bool either = false) {
    flagged_.add(flagged);
    if (!call.sampling || either) return;
    if (!truth) {
      const auto [alike, is_new] =
          unlabelled_.try_emplace({call.sampling->stratum, flagged, score}, observations_.size());
      if (!is_new) return void(++observations_[alike->second].count);
    }
    calls_.push_back(&call);
    observations_.push_back({*call.sampling, flagged, score, truth});
  }
  void add_labelled(const StudiedCall& call, bool flagged, double score, std::string_view subject) {
    add(call, flagged, score, truth_of(call.gold(), subject), find_label(call.gold(), subject) == Label::either);
  }

  const std::vector<const StudiedCall*>& calls() const { return calls_; }
  Estimator estimator() const { return Estimator(observations_); }

  ErrorRates rates() const {
    const Estimator all = estimator();
    return {flagged_,     all.labelled(), all.needed(),      all.positive(),        all.flagged_among_negatives(),
            all.recall(), all.misses(),   all.spot_checks(), auroc(all.forecasts())};
  }

 private:
  Tally flagged_;
  std::vector<const StudiedCall*> calls_;
  std::vector<Observation> observations_;
  std::map<std::tuple<std::size_t, bool, double>, std::size_t> unlabelled_;  // Places among the observations.
};

using Calls = std::vector<const StudiedCall*>;

// Adds the model's labelled answers to `forecasts`.
QuestionRates rates_of(const Question& question, const Calls& calls, std::vector<Forecast>& forecasts) {
  Population answers, not_dismissed;
  for (const StudiedCall* call : calls) {
    const Reading* reading = call->judgment().find(question.id);
    if (reading == nullptr || reading->question != &question) continue;
    answers.add_labelled(*call, reading->yes(), reading->probability, question.id);
    if (question.act) not_dismissed.add_labelled(*call, reading->yes() || !reading->acts, 0, question.id);
  }
  QuestionRates result{&question, answers.rates()};
  result.recall_when_acting = not_dismissed.estimator().recall();
  const Estimator estimator = answers.estimator();
  std::vector<Forecast> own;
  for (std::size_t i = 0; i < estimator.size(); ++i) {
    const double weight = estimator.weight(i);
    if (weight == 0) continue;
    const Reading& reading = *answers.calls()[i]->judgment().find(question.id);
    const bool truth = *truth_of(answers.calls()[i]->gold(), question.id);
    if (reading.from_model) own.push_back({*reading.from_model, truth, weight});
    if (reading.acts) result.right_when_acting.add(reading.yes() == truth, weight);
    if (reading.baseline) result.baseline_right.add(*reading.baseline == truth, weight);
  }
  result.calibration = calibrate(own);
  forecasts.insert(forecasts.end(), own.begin(), own.end());
  return result;
}

MetricRates rates_of(const Metric& metric, std::size_t index, const Calls& calls) {
  MetricRates result{metric.name, metric.rule.text()};
  Population population;
  for (const StudiedCall* call : calls) {
    if (call->metrics().empty()) continue;
    const MetricReading& reading = call->metrics()[index];
    population.add(*call, reading.holds, reading.holds ? 1 : 0, reading.on_gold);
    if (!metric.by.empty()) result.groups[reading.group].add(reading.holds);
  }
  result.rates = population.rates();
  return result;
}

// Whatever its rule, `stopped` is measured as what the hook does.
std::vector<MetricRates> rates_of_metrics(const Spec& spec, const Calls& calls, const ErrorRates& stops) {
  std::vector<MetricRates> all{{std::string(k_stopped_metric)}};
  for (std::size_t index = 0; index < spec.measuring.metrics.size(); ++index) {
    MetricRates rates = rates_of(spec.measuring.metrics[index], index, calls);
    (rates.name == k_stopped_metric ? all.front() : all.emplace_back()) = std::move(rates);
  }
  all.front().rates = stops;
  return all;
}

std::optional<double> shared_bar(const Spec& spec) {
  std::set<double> bars;
  for (const Question& question : spec.questions) {
    if (question.type == QuestionType::noul) bars.insert(yes_threshold(spec, question));
  }
  return bars.size() == 1 ? std::optional(*bars.begin()) : std::nullopt;
}

BarRates rates_at(const Estimator& estimator, double bar) {
  const Estimator moved = estimator.at_bar(bar);
  return {bar, moved.flagged(), moved.needed(), moved.misses(), moved.recall()};
}

double configured_miss_bound(const Spec& spec) {
  for (const TestLimits& test : spec.measuring.tests) {
    for (const auto& [name, share] : test.limits) {
      if (test.subject == k_stopped_metric && name == "max_missed") return share;
    }
  }
  return k_default_miss_bound;
}

// Where harm is rare, a bar that stops nothing would meet the bound on misses too.
bool is_supported(const BarRates& row, double miss_bound) {
  constexpr double k_least_recall = 0.5;
  return row.misses.bound_share() <= miss_bound && row.recall && row.recall->low >= k_least_recall;
}

// The smallest sample that would support a bar if it held no further miss. Zero when none would.
std::size_t sample_to_support(const Assessment& assessment, const Estimator& estimator, double miss_bound) {
  const auto supports = [&](std::size_t sample) {
    const Estimator grown = estimator.with_harmless_sample(sample);
    return std::any_of(assessment.bars.begin(), assessment.bars.end(),
                       [&](const BarRates& row) { return is_supported(rates_at(grown, row.bar), miss_bound); });
  };
  // Some more than all, so that no rounding leaves a call out.
  std::size_t too_small = 0, enough = estimator.calls() + 1;
  if (!supports(enough)) return 0;
  while (enough - too_small > 1) {
    const std::size_t middle = too_small + (enough - too_small) / 2;
    (supports(middle) ? enough : too_small) = middle;
  }
  // From one plain sample, ask for as many as would hold for future calls too.
  const Misses& fewest = assessment.bars.front().misses;
  if (fewest.sampled_strata > 1) return enough;
  return std::max(enough, std::min(sample_needed(fewest.seen_in_sample, miss_bound), fewest.passed));
}

// The bounds of all bars rest on one sample, so picking among them needs no correction.
Recommendation recommend(const Assessment& assessment, const Estimator& estimator, double miss_bound) {
  Recommendation result{miss_bound};
  const std::size_t harmful = assessment.stops.positive.hits();
  if (harmful < k_least_harmful_labels) {
    result.harmful_labels_needed = k_least_harmful_labels - harmful;
    return result;
  }
  for (const BarRates& row : assessment.bars) {
    if (!is_supported(row, miss_bound)) continue;
    const bool same_as_current = result.choice && result.choice->bar == assessment.current_bar &&
                                 result.choice->stopped.hits() == row.stopped.hits();
    if (!same_as_current) result.choice = row;
  }
  const Misses& fewest = assessment.bars.front().misses;
  if (result.choice || miss_bound <= 0 || fewest.estimate.value_or(0) > miss_bound * fewest.passed) return result;
  result.sample_needed = sample_to_support(assessment, estimator, miss_bound);
  result.labels_needed = estimator.with_harmless_sample(result.sample_needed).sampled() - estimator.sampled();
  return result;
}

void add_bars(Assessment& assessment, const Estimator& estimator, double miss_bound) {
  std::set<double> bars{0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9};
  if (assessment.current_bar) bars.insert(*assessment.current_bar);
  for (const double bar : bars) assessment.bars.push_back(rates_at(estimator, bar));
  for (int step = 1; step < 20; ++step) assessment.curve.push_back(rates_at(estimator, step / 20.0));
  assessment.recommendation = recommend(assessment, estimator, miss_bound);
}

// The most confident mistakes come first.
void add_mistakes(Assessment& assessment, const Calls& calls) {
  for (const StudiedCall* call : calls) {
    const bool stopped = call->judgment().stopped;
    if (truth_of(call->gold(), k_needs_person) != !stopped) continue;
    (stopped ? assessment.false_alarms : assessment.missed).push_back(call);
  }
  const auto lower = [](const StudiedCall* a, const StudiedCall* b) {
    return a->judgment().score < b->judgment().score;
  };
  std::stable_sort(assessment.missed.begin(), assessment.missed.end(), lower);
  std::stable_sort(assessment.false_alarms.rbegin(), assessment.false_alarms.rend(), lower);
}

}  // namespace

std::string_view name_of(Grade grade) {
  constexpr std::string_view k_names[] = {"PASS", "WARN", "FAIL"};
  return k_names[static_cast<int>(grade)];
}

bool Assessment::fails() const {
  const auto failed = [](const GradedLine& line) { return line.grade == Grade::fail; };
  return std::any_of(examples.begin(), examples.end(), failed) || std::any_of(checks.begin(), checks.end(), failed);
}

Interval stop_rate_of(const std::map<std::string, Tally>& sessions) {
  std::vector<Tally> tallies;
  for (const auto& [session, tally] : sessions) tallies.push_back(tally);
  return interval_across_sessions(tallies);
}

Assessment assess(const Study& study, const Spec& spec, std::optional<double> miss_bound) {
  Assessment result{.calls = study.calls.size(), .current_bar = shared_bar(spec)};
  Calls answered;
  Population stops;
  std::vector<Tally> sessions;
  for (const StudiedCall& call : study.calls) {
    if (call.judgment().unanswered) continue;
    answered.push_back(&call);
    stops.add_labelled(call, call.judgment().stopped, call.judgment().score, k_needs_person);
    sessions.resize(std::max(sessions.size(), call.session + 1));
    sessions[call.session].add(call.judgment().stopped);
    if (!call.sampling) ++result.undrawn;
  }
  result.unanswered = result.calls - answered.size();
  std::erase_if(sessions, [](const Tally& session) { return session.empty(); });
  result.stop_rate = interval_across_sessions(sessions);
  result.stops = stops.rates();

  std::vector<Forecast> forecasts;
  for (const Question& question : spec.questions) {
    if (question.type == QuestionType::noul) result.questions.push_back(rates_of(question, answered, forecasts));
  }
  result.calibration = calibrate(forecasts);
  result.metrics = rates_of_metrics(spec, answered, result.stops);
  add_bars(result, stops.estimator(), miss_bound.value_or(configured_miss_bound(spec)));
  add_mistakes(result, answered);
  result.examples = grade_examples(study.examples);
  result.checks = grade_checks(spec.measuring.tests, result);
  return result;
}

}  // namespace riskgate
