#pragma once

#include <vector>

#include "gate/decision.h"
#include "gate/redactor.h"

namespace riskgate {

// Sets Decision::trusted_by and Decision::untrusted. A trusted command takes with it what it runs, and nothing else.
void apply_trust(Decision& decision, const std::vector<Entry>& entries);

// The narrowest entries that cover these parts of the call, redacted and with no project.
// None when some part cannot be covered.
std::vector<Entry> entries_covering(const Decision& decision, const std::vector<const Effect*>& effects,
                                    const std::vector<const Gap*>& gaps, const Redactor& redactor);

}  // namespace riskgate
