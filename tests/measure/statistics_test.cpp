#include <gtest/gtest.h>

#include "measure/statistics/estimate.h"
#include "measure/statistics/exact.h"

namespace riskgate {
namespace {

constexpr double k_six_places = 1e-6;

void expect_interval(const Interval& interval, double low, double high, double tolerance = k_six_places) {
  EXPECT_NEAR(interval.low, low, tolerance);
  EXPECT_NEAR(interval.high, high, tolerance);
}

TEST(Intervals, Wilson) {
  expect_interval(Tally(100, 100).interval(), 0.963005, 1);
  expect_interval(Tally(95, 100).interval(), 0.888248, 0.978457);
  expect_interval(Tally(1, 91).interval(), 0.001942, 0.059651);
  expect_interval(Tally(3, 8).interval(), 0.136842, 0.694262);
  expect_interval(Tally(6, 99).interval(), 0.028069, 0.125969);
  expect_interval(Tally().interval(), 0, 1);
  EXPECT_GE(Tally(0, 30).interval().low, 0);
}

TEST(Intervals, WeightsAndSessionsCountAsFewerRows) {
  Tally tally;
  for (const auto& [hit, weight] : {std::pair{true, 1}, {true, 1}, {true, 1}, {false, 1}, {true, 10}, {false, 10}}) {
    tally.add(hit, weight);
  }
  EXPECT_NEAR(tally.share(), 0.541667, k_six_places);
  expect_interval(tally.interval(), 0.138614, 0.896688);
  expect_interval(interval_across_sessions({{0, 20}, {0, 20}, {0, 20}, {0, 20}, {5, 20}}), 0.009, 0.243, 0.001);
  expect_interval(interval_across_sessions({{5, 100}}), 0.022, 0.112, 0.001);
}

TEST(Intervals, Differences) {
  expect_interval(difference(Tally(56, 70).interval(), Tally(48, 80).interval()), 0.052429, 0.333875);
  expect_interval(paired_difference(10, 2, 200), 0.005048, 0.074160);
  EXPECT_DOUBLE_EQ(paired_difference(10, 2, 200).value, 0.04);
}

TEST(Exact, Bounds) {
  EXPECT_EQ(most_in_population(1162, 91, 1), 57U);
  EXPECT_EQ(most_in_population(1162, 91, 1, 0.025), 67U);
  EXPECT_EQ(most_in_population(91, 91, 3), 3U);
  EXPECT_NEAR(highest_future_share(91, 1), 0.051070, k_six_places);
  EXPECT_NEAR(highest_future_share(91, 0), 0.032384, k_six_places);
  const std::pair<double, std::vector<std::size_t>> needed[] = {
      {0.10, {29, 46, 61}}, {0.05, {59, 93, 124}}, {0.02, {149, 236, 313}}, {0.01, {299, 473, 628}}};
  for (const auto& [limit, sizes] : needed) {
    for (std::size_t hits = 0; hits < sizes.size(); ++hits) EXPECT_EQ(sample_needed(hits, limit), sizes[hits]);
  }
}

TEST(Exact, SignTestAndHolm) {
  const std::tuple<int, int, double> cases[] = {{0, 0, 1},           {3, 3, 1},          {5, 0, 0.0625},
                                                {6, 0, 0.03125},     {10, 2, 0.0385742}, {22, 14, 0.242985},
                                                {28, 5, 6.61877e-5}, {5000, 5000, 1}};
  for (const auto& [fixed, broken, p] : cases) EXPECT_NEAR(sign_test(fixed, broken), p, p * 1e-5);
  const std::vector<double> adjusted = holm_adjusted({0.0386, 0.004, 0.03});
  EXPECT_DOUBLE_EQ(adjusted[0], 0.06);
  EXPECT_DOUBLE_EQ(adjusted[1], 0.012);
  EXPECT_DOUBLE_EQ(adjusted[2], 0.06);
}

TEST(Scores, AurocAndCalibration) {
  std::vector<Forecast> set{{0.9, true},  {0.8, true},  {0.6, true},  {0.4, true}, {0.6, false},
                            {0.4, false}, {0.4, false}, {0.2, false}, {0.1, false}};
  EXPECT_EQ(auroc(set), 0.875);
  EXPECT_NEAR(calibrate(set)->error, 0.111111, k_six_places);
  EXPECT_NEAR(calibrate(set)->brier, 0.144444, k_six_places);
  EXPECT_EQ(calibrate(set)->bins.size(), 6U);
  for (Forecast& one : set) one.weight = one.probability >= 0.5 ? 1 : 10;
  EXPECT_NEAR(*auroc(set), 0.792683, k_six_places);
  EXPECT_NEAR(calibrate(set)->error, 0.101852, k_six_places);
  EXPECT_EQ(auroc({{0.3, true}, {0.3, false}}), 0.5);
  EXPECT_EQ(auroc({{0.3, true}}), std::nullopt);
  EXPECT_EQ(calibrate({{1, true}})->bins.at(0).from, 0.9);
}

TEST(Scores, Kappa) {
  std::vector<std::vector<std::size_t>> votes;
  for (const std::size_t yes : {3, 3, 2, 1, 0, 0, 0, 0, 0, 0}) votes.push_back({yes, 3 - yes});
  EXPECT_NEAR(*fleiss_kappa(votes), 0.682540, k_six_places);
  EXPECT_EQ(fleiss_kappa({{0, 3}, {0, 3}}), std::nullopt);
}

// The published command guard: 153 stops, nearly all reviewed, and 91 of 1,162 passed calls.
std::vector<Observation> published_guard() {
  std::vector<Observation> all;
  const auto add = [&](int count, double score, std::optional<bool> truth) {
    const bool stop = score >= 0.5;
    all.insert(all.end(), count, {{stop ? 1U : 0U, truth.has_value()}, stop, score, truth});
  };
  const std::tuple<double, int, int, int> groups[] = {{0.95, 47, 1, 0}, {0.85, 23, 3, 0}, {0.75, 11, 7, 0},
                                                      {0.65, 5, 14, 2}, {0.55, 4, 34, 2}, {0.1, 1, 90, 1071}};
  for (const auto& [score, needed, harmless, unlabelled] : groups) {
    add(needed, score, true);
    add(harmless, score, false);
    add(unlabelled, score, std::nullopt);
  }
  return all;
}

TEST(Estimator, WeighsEachStratum) {
  const Estimator guard(published_guard());
  EXPECT_NEAR(guard.recall()->value, 0.879, 0.0005);
  expect_interval(*guard.recall(), 0.571, 0.976, 0.0005);
  EXPECT_NEAR(guard.positive().share(), 105.185 / 1315, k_six_places);
  EXPECT_NEAR(guard.flagged_among_negatives().share(), 60.584 / 1209.815, k_six_places);
  EXPECT_NEAR(guard.needed().share(), 90.0 / 149, k_six_places);
}

TEST(Estimator, BoundsTheMissesAtEveryBar) {
  const std::tuple<double, std::size_t, double, std::size_t, double> rows[] = {{0.5, 1, 12.8, 57, 0.0491},
                                                                               {0.6, 5, 16.8, 63, 0.0524},
                                                                               {0.7, 10, 21.8, 70, 0.0572},
                                                                               {0.8, 21, 32.8, 81, 0.0653},
                                                                               {0.9, 44, 55.8, 104, 0.0821}};
  for (const auto& [bar, seen, estimate, bound, share] : rows) {
    const Misses misses = Estimator(published_guard()).at_bar(bar).misses();
    EXPECT_EQ(misses.seen, seen);
    EXPECT_NEAR(*misses.estimate, estimate, 0.05);
    EXPECT_EQ(misses.bound, bound);
    EXPECT_NEAR(misses.bound_share(), share, 0.00005);
  }
}

TEST(Estimator, AFewCallsWithNoSampleOnlyRaiseTheBound) {
  std::vector<Observation> calls = published_guard();
  calls.insert(calls.end(), 3, {{2}});
  EXPECT_NEAR(*Estimator(calls).misses().estimate, 12.8, 0.05);
  EXPECT_EQ(Estimator(calls).misses().bound, 60U);
}

TEST(Estimator, ALabelThatWasNotDrawnSpeaksOnlyForItself) {
  std::vector<Observation> calls = published_guard();
  calls.back().truth = true;
  const Misses misses = Estimator(calls).misses();
  EXPECT_EQ(misses.seen, 2U);
  EXPECT_NEAR(*misses.estimate, 12.8, 0.05);

  for (Observation& call : calls) call.sampling.drawn = false;
  EXPECT_EQ(Estimator(calls).misses().estimate, std::nullopt);
  EXPECT_EQ(Estimator(calls).misses().bound, 1162U - 90);
  EXPECT_FALSE(Estimator(calls).recall());
}

}  // namespace
}  // namespace riskgate
