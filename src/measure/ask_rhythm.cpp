#include "measure/ask_rhythm.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

namespace riskgate {

void AskRhythm::add_call(const std::string& conversation) {
  if (!conversation.empty()) conversations_.try_emplace(conversation);
}

void AskRhythm::add_ask(const std::string& conversation, std::string_view first_line) {
  if (conversation.empty()) return;
  Asks& asks = conversations_[conversation];
  ++asks.count;
  ++asks_;
  if (!asks.lines.insert(std::hash<std::string_view>()(first_line)).second) ++repeats_;
}

double AskRhythm::median() const {
  std::vector<std::size_t> counts;
  counts.reserve(conversations_.size());
  for (const auto& [id, asks] : conversations_) counts.push_back(asks.count);
  std::sort(counts.begin(), counts.end());
  return counts.empty() ? 0 : static_cast<double>(counts[counts.size() / 2] + counts[(counts.size() - 1) / 2]) / 2;
}

std::size_t AskRhythm::worst() const {
  std::size_t most = 0;
  for (const auto& [id, asks] : conversations_) most = std::max(most, asks.count);
  return most;
}

std::string describe_spread(const AskRhythm& rhythm) {
  const std::string spread = fmt::format("per conversation, worst {}", rhythm.worst());
  if (rhythm.asks() == 0) return spread;
  const double share = 100.0 * static_cast<double>(rhythm.repeats()) / static_cast<double>(rhythm.asks());
  return fmt::format("{}; {:.0f}% repeat an earlier ask", spread, share);
}

std::string describe(const AskRhythm& rhythm) {
  return fmt::format("median {:g} {}", rhythm.median(), describe_spread(rhythm));
}

Json to_json(const AskRhythm& rhythm) {
  if (rhythm.empty()) return {};
  return Json::Object{
      {"median", rhythm.median()}, {"worst", rhythm.worst()}, {"asks", rhythm.asks()}, {"repeats", rhythm.repeats()}};
}

}  // namespace riskgate
