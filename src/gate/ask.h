#pragma once

#include <optional>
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

// What such an ask rests on. Not redacted.
struct ShownGrounds {
  std::string first_line;
  std::vector<const Effect*> effects;  // Those that it names.
};
ShownGrounds shown_grounds(const Decision& decision);

// For a call that takes something and is not asked about.
struct Notice {
  std::string to_person;  // One line.
  std::string to_agent;
};

// Nothing unless an effect deserves one, and what it takes has been saved.
std::optional<Notice> explain_notice(const Decision& decision);
// Such as "3 files and 1 stash".
std::string describe_saved(const Saving& saving);

}  // namespace riskgate
