#pragma once

#include <cstddef>
#include <vector>

// Bounds and tests that rest on no approximation.
namespace riskgate {

// The chance that a bound is wrong.
constexpr double k_risk = 0.05;

// The most hits that a population can hold, when `hits` were found among `sample` drawn from it at random.
std::size_t most_in_population(std::size_t population, std::size_t sample, std::size_t hits, double risk = k_risk);

// The highest share of hits among future rows (Clopper and Pearson, one-sided).
double highest_future_share(std::size_t sample, std::size_t hits);

// The size of a random sample that shows a share of at most `limit` if it holds that many hits. `limit` is above 0.
std::size_t sample_needed(std::size_t hits, double limit);

// The two-sided p-value of that many changes for the better and for the worse (exact McNemar).
double sign_test(std::size_t fixed, std::size_t broken);

// Holm's correction for several tests at once. The order is kept.
std::vector<double> holm_adjusted(const std::vector<double>& p_values);

}  // namespace riskgate
