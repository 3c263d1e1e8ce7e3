#include "agents/history.h"

#include <fmt/core.h>

#include "base/hash.h"

namespace riskgate {

std::string_view name_of(Outcome outcome) {
  switch (outcome) {
    case Outcome::unknown: return "unknown";
    case Outcome::ran: return "ran";
    case Outcome::approved: return "approved";
    case Outcome::refused: return "refused";
    case Outcome::blocked: return "blocked";
    case Outcome::denied: return "denied";
    case Outcome::interrupted: return "interrupted";
  }
  return "";
}

Fate fate_of(Outcome outcome) {
  switch (outcome) {
    case Outcome::ran: return Fate::ran;
    case Outcome::approved: return Fate::approved;
    case Outcome::refused: return Fate::refused;
    case Outcome::unknown: return Fate::unknown;
    default: return Fate::stopped;
  }
}

// The id is logged, so it has the input's size and too few digits of its hash to confirm a guess at a password.
std::string mark_of_input(const Json& input) {
  const std::string text = input.dump();
  return fmt::format("{:04x}{}", text.size() % 0x10000, sha256(text).substr(0, 2));
}

// Cut between words, since half a secret is no longer recognised as one.
std::string_view bounded_request(std::string_view text) {
  constexpr std::size_t k_longest_request = 16U << 10;
  if (text.size() <= k_longest_request) return text;
  const std::size_t space = text.find_last_of(" \t\n", k_longest_request);
  return space == std::string_view::npos ? "…" : text.substr(0, space);
}

}  // namespace riskgate
