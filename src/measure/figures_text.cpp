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
