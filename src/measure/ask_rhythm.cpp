#include "measure/ask_rhythm.h"

#include <fmt/core.h>

#include "measure/statistics/frequencies.h"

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

void AskRhythm::add_counted(std::size_t asks_each, std::size_t conversations) {
  if (conversations > 0) counted_[asks_each] += conversations;
  asks_ += asks_each * conversations;
}

std::map<std::size_t, std::size_t> AskRhythm::spread() const {
  std::map<std::size_t, std::size_t> all = counted_;
  for (const auto& [id, asks] : conversations_) ++all[asks.count];
  return all;
}

double AskRhythm::median() const {
  const std::map<std::size_t, std::size_t> all = spread();
  const std::size_t total = total_of(all);
  return static_cast<double>(value_at_rank(all, (total + 1) / 2) + value_at_rank(all, total / 2 + 1)) / 2;
}

std::size_t AskRhythm::worst() const { return empty() ? 0 : spread().rbegin()->first; }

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
