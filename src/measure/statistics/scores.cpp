#include "measure/statistics/scores.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace riskgate {

std::optional<double> auroc(std::vector<Forecast> forecasts) {
  std::sort(forecasts.begin(), forecasts.end(),
            [](const Forecast& a, const Forecast& b) { return a.probability < b.probability; });
  double all_true = 0, false_below = 0, wins = 0;
  for (std::size_t i = 0; i < forecasts.size();) {
    double tied_true = 0, tied_false = 0;
    const double probability = forecasts[i].probability;
    for (; i < forecasts.size() && forecasts[i].probability == probability; ++i) {
      (forecasts[i].truth ? tied_true : tied_false) += forecasts[i].weight;
    }
    wins += tied_true * (false_below + tied_false / 2);
    all_true += tied_true;
    false_below += tied_false;
  }
  if (all_true == 0 || false_below == 0) return std::nullopt;
  return wins / (all_true * false_below);
}

std::optional<Calibration> calibrate(const std::vector<Forecast>& forecasts) {
  constexpr std::size_t k_bins = 10;
  std::array<Calibration::Bin, k_bins> bins{};
  std::array<double, k_bins> weights{};
  Calibration calibration;
  for (const auto& [probability, truth, weight] : forecasts) {
    const std::size_t index = std::min(static_cast<std::size_t>(probability * k_bins), k_bins - 1);
    bins[index].mean += probability * weight;
    bins[index].observed.add(truth, weight);
    weights[index] += weight;
    calibration.brier += weight * std::pow(probability - (truth ? 1 : 0), 2);
  }
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  if (total == 0) return std::nullopt;
  calibration.brier /= total;
  for (std::size_t index = 0; index < k_bins; ++index) {
    if (weights[index] == 0) continue;
    const Calibration::Bin bin{static_cast<double>(index) / k_bins, bins[index].mean / weights[index],
                               bins[index].observed};
    calibration.error += weights[index] / total * std::abs(bin.observed.share() - bin.mean);
    calibration.bins.push_back(bin);
  }
  return calibration;
}

std::optional<double> fleiss_kappa(const std::vector<std::vector<std::size_t>>& rows) {
  std::vector<double> totals;
  double agreement = 0, counted = 0, all_votes = 0;
  for (const std::vector<std::size_t>& row : rows) {
    const double votes = std::accumulate(row.begin(), row.end(), std::size_t{0});
    if (votes < 2) continue;
    totals.resize(std::max(totals.size(), row.size()));
    for (std::size_t answer = 0; answer < row.size(); ++answer) {
      totals[answer] += row[answer];
      agreement += row[answer] * (row[answer] - 1.0) / (votes * (votes - 1));
    }
    all_votes += votes;
    ++counted;
  }
  double chance = 0;
  for (const double total : totals) chance += std::pow(total / all_votes, 2);
  if (counted == 0 || chance == 1) return std::nullopt;
  return (agreement / counted - chance) / (1 - chance);
}

}  // namespace riskgate
