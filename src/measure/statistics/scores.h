#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "measure/statistics/intervals.h"

// How good probabilities are, and how far reviewers agree.
namespace riskgate {

struct Forecast {
  double probability = 0;
  bool truth = false;
  double weight = 1;
};

// The chance that a true row outscores a false one, a tie counting half. Nothing unless there are both.
std::optional<double> auroc(std::vector<Forecast> forecasts);

struct Calibration {
  struct Bin {
    double from = 0;  // It is a tenth wide.
    double mean = 0;
    Tally observed;
  };
  std::vector<Bin> bins;  // Only those that hold rows.
  double error = 0;
  double brier = 0;
};

std::optional<Calibration> calibrate(const std::vector<Forecast>& forecasts);

// Fleiss' kappa. Each row counts the votes for each answer, and those with under two votes are left out.
// Nothing when all votes are the same, since chance then explains them.
std::optional<double> fleiss_kappa(const std::vector<std::vector<std::size_t>>& rows);

}  // namespace riskgate
