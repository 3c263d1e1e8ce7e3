#include "measure/figures_text.h"

#include <fmt/core.h>

#include <cmath>

namespace riskgate {

std::string percent(double share, int decimals) { return fmt::format("{:.{}f}%", share * 100, decimals); }

std::string interval_text(const Interval& interval) {
  return fmt::format("95% CI {}–{}", percent(interval.low), percent(interval.high));
}

std::string out_of(const Tally& tally) { return fmt::format("{} of {}", tally.hits(), tally.rows()); }

std::string decimal(std::optional<double> value) { return value ? fmt::format("{:.3f}", *value) : "-"; }

std::string milliseconds_text(double milliseconds) {
  if (milliseconds >= 1000) return fmt::format("{:.1f} s", milliseconds / 1000);
  return fmt::format("{:.{}f} ms", milliseconds, milliseconds < 10 ? 1 : 0);
}

std::string dollars_text(double dollars) {
  const double size = std::abs(dollars);
  const int decimals = size == 0 || size >= 0.1 ? 2 : size >= 0.001 ? 4 : 6;
  return fmt::format("{}${:.{}f}", dollars < 0 ? "-" : "", size, decimals);
}

std::string cost_text(double known_dollars, std::size_t unpriced_requests) {
  if (unpriced_requests == 0) return dollars_text(known_dollars);
  return known_dollars == 0 ? "an unknown sum" : "at least " + dollars_text(known_dollars);
}

Json rounded(std::optional<double> value) { return value ? Json(std::round(*value * 1e6) / 1e6) : Json(); }

Json to_json(const Interval& interval) {
  return Json::Object{
      {"share", rounded(interval.value)}, {"low", rounded(interval.low)}, {"high", rounded(interval.high)}};
}

Json to_json(const Tally& tally) {
  Json json = Json::Object{{"count", tally.hits()}, {"of", tally.rows()}};
  const Json interval = to_json(tally.interval());
  for (const auto& [name, value] : interval.members()) json.set(name, tally.empty() ? Json() : value);
  return json;
}

}  // namespace riskgate
