#pragma once

#include <optional>
#include <vector>

#include "gate/decision.h"
#include "gate/policies.h"

namespace riskgate {

// Step 1: input past a limit, a change to the gate itself, or an entry of the user's or the project's always_ask.
std::optional<Objection> find_objection(const Decision& decision, const std::vector<Entry>& user_entries,
                                        const std::vector<const ProjectPolicy*>& policies);

}  // namespace riskgate
