#include "measure/statistics/exact.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace riskgate {
namespace {

double log_choose(double n, double k) { return std::lgamma(n + 1) - std::lgamma(k + 1) - std::lgamma(n - k + 1); }

// The chance of at most `hits`. `share` lies strictly between 0 and 1.
double binomial_tail(std::size_t hits, std::size_t trials, double share) {
  double sum = 0;
  for (std::size_t k = 0; k <= std::min(hits, trials); ++k) {
    sum += std::exp(log_choose(trials, k) + k * std::log(share) + (trials - k) * std::log1p(-share));
  }
  return sum;
}

double hypergeometric_tail(std::size_t hits, std::size_t sample, std::size_t marked, std::size_t population) {
  const std::size_t unmarked = population - marked;
  double sum = 0;
  for (std::size_t k = sample - std::min(sample, unmarked); k <= std::min(hits, marked); ++k) {
    sum += std::exp(log_choose(marked, k) + log_choose(unmarked, sample - k) - log_choose(population, sample));
  }
  return sum;
}

// The largest number in the range of which it holds, given that it holds of `low` and, once false, stays false.
template <typename Predicate>
std::size_t last_where(std::size_t low, std::size_t high, Predicate holds) {
  while (low < high) {
    const std::size_t middle = high - (high - low) / 2;
    holds(middle) ? low = middle : high = middle - 1;
  }
  return low;
}

}  // namespace

std::size_t most_in_population(std::size_t population, std::size_t sample, std::size_t hits, double risk) {
  return last_where(hits, population - (sample - hits),
                    [&](std::size_t marked) { return hypergeometric_tail(hits, sample, marked, population) > risk; });
}

double highest_future_share(std::size_t sample, std::size_t hits) {
  constexpr double k_steps = 1U << 30;
  const auto plausible = [&](std::size_t step) { return binomial_tail(hits, sample, step / k_steps) > k_risk; };
  return (last_where(0, k_steps - 1, plausible) + 1) / k_steps;
}

std::size_t sample_needed(std::size_t hits, double limit) {
  constexpr std::size_t k_largest = 1U << 30;
  if (limit >= 1) return hits;
  return last_where(hits, k_largest, [&](std::size_t size) { return binomial_tail(hits, size, limit) > k_risk; }) + 1;
}

double sign_test(std::size_t fixed, std::size_t broken) {
  return std::min(1.0, 2 * binomial_tail(std::min(fixed, broken), fixed + broken, 0.5));
}

std::vector<double> holm_adjusted(const std::vector<double>& p_values) {
  std::vector<std::size_t> order(p_values.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return p_values[a] < p_values[b]; });
  std::vector<double> adjusted(p_values.size());
  double highest = 0;
  for (std::size_t rank = 0; rank < order.size(); ++rank) {
    highest = std::max(highest, p_values[order[rank]] * (order.size() - rank));
    adjusted[order[rank]] = std::min(1.0, highest);
  }
  return adjusted;
}

}  // namespace riskgate
