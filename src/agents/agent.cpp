#include "agents/agent.h"

#include "agents/claude/claude.h"

namespace riskgate {

const Agent& default_agent() { return claude::k_agent; }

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

}  // namespace riskgate
