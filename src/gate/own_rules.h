#pragma once

#include <optional>
#include <vector>

#include "analysis/analysis.h"
#include "gate/decision.h"
#include "gate/policies.h"

namespace riskgate {

bool has_never_list(const Action& action, const Config& config, const std::vector<const ProjectPolicy*>& policies);

// Step 1: an entry of `never`, input past a limit, a change to the gate itself, an entry of `always_ask`, or a list
// that could not be read.
std::optional<Objection> find_objection(const Decision& decision, const Config& config,
                                        const std::vector<const ProjectPolicy*>& policies, const AnalysisSetup& setup);

// For a call that has been decided without what a broken machine policy may have forbidden. One that would ask is
// denied, and any other that does more than read is asked about.
std::optional<Objection> objection_of_broken_policy(const Decision& decision);

}  // namespace riskgate
