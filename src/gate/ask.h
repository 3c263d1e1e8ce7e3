#pragma once

#include <string>
#include <vector>

#include "gate/decision.h"

namespace riskgate {

// What the person is told. All of it is redacted, and its lines are safe on a terminal.
struct Ask {
  std::string id;    // Short, and the same wherever `trust` would add the same entries.
  std::string rule;  // Where it came from: "git.push.force", a check such as "env_file", "always_ask", or "model".
  std::string kind;  // An option of risk_kind, such as "destroys_data". Empty when there is none.
  std::string reason;
  std::vector<Entry> trust;  // The narrowest entries that would quiet it. None when nothing can.
};

// For a decision that would ask.
Ask explain_ask(const Decision& decision);

}  // namespace riskgate
