#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "base/json.h"
#include "measure/statistics/intervals.h"

// Figures as people and programs read them.
namespace riskgate {

// "11.6%"
std::string percent(double share, int decimals = 1);
// "95% CI 2.8%–12.6%"
std::string interval_text(const Interval& interval);
// "153 of 1315"
std::string out_of(const Tally& tally);
// "0.987", or "-".
std::string decimal(std::optional<double> value);
// "1.3 ms", "15 ms" or "2.0 s".
std::string milliseconds_text(double milliseconds);
// With as many places as a small sum needs.
std::string dollars_text(double dollars);
// "$0.25", "an unknown sum" or "at least $0.25".
std::string cost_text(double known_dollars, std::size_t unpriced_requests);

// To six places. A tally with no rows has null for its share and its ends.
Json rounded(std::optional<double> value);
Json to_json(const Interval& interval);
Json to_json(const Tally& tally);

}  // namespace riskgate
