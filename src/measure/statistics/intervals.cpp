#include "measure/statistics/intervals.h"

#include <algorithm>
#include <cmath>

namespace riskgate {
namespace {

constexpr double k_z = 1.96;

}  // namespace

Interval wilson(double share, double trials) {
  if (trials <= 0) return {};
  const double pull = k_z * k_z / trials;
  const double spread = k_z * std::sqrt((share * (1 - share) + pull / 4) / trials);
  const auto end = [&](double side) { return std::clamp((share + pull / 2 + side) / (1 + pull), 0.0, 1.0); };
  return {share, end(-spread), end(spread)};
}

Tally::Tally(std::size_t hits, std::size_t rows)
    : hits_(hits), rows_(rows), hit_weight_(hits), weight_(rows), squared_weight_(rows) {}

void Tally::add(bool hit, double weight) {
  if (weight <= 0) return;
  hits_ += hit ? 1 : 0;
  ++rows_;
  hit_weight_ += hit ? weight : 0;
  weight_ += weight;
  squared_weight_ += weight * weight;
}

Interval Tally::interval() const { return wilson(share(), empty() ? 0 : weight_ * weight_ / squared_weight_); }

Interval interval_across_sessions(const std::vector<Tally>& sessions) {
  double hits = 0, rows = 0, squares = 0;
  for (const Tally& session : sessions) {
    hits += session.hits();
    rows += session.rows();
  }
  const double share = rows > 0 ? hits / rows : 0;
  if (sessions.size() < 2 || hits == 0 || hits == rows) return wilson(share, rows);
  for (const Tally& session : sessions) squares += std::pow(session.hits() - share * session.rows(), 2);
  const double variance = squares / (rows * rows) * sessions.size() / (sessions.size() - 1.0);
  return wilson(share, rows / std::max(1.0, variance / (share * (1 - share) / rows)));
}

Interval difference(const Interval& first, const Interval& second) {
  const double gap = first.value - second.value;
  return {gap, gap - std::hypot(first.value - first.low, second.high - second.value),
          gap + std::hypot(first.high - first.value, second.value - second.low)};
}

Interval paired_difference(std::size_t fixed, std::size_t broken, std::size_t rows) {
  const double gain = static_cast<double>(fixed) - static_cast<double>(broken);
  const double padded = rows + 2.0;
  const double spread = k_z * std::sqrt(fixed + broken + 1.0 - gain * gain / padded) / padded;
  return {rows == 0 ? 0 : gain / rows, gain / padded - spread, gain / padded + spread};
}

}  // namespace riskgate
