#pragma once

#include <vector>

#include "gate/decision.h"

namespace riskgate {

// Sets Decision::trusted_by and Decision::untrusted. A trusted command takes with it what it runs, and nothing else.
void apply_trust(Decision& decision, const std::vector<Entry>& entries);

// The narrowest entries that cover these parts of the call, redacted and with no project.
// None when some part cannot be covered.
std::vector<Entry> entries_covering(const Decision& decision, const std::vector<const Effect*>& effects,
                                    const std::vector<const Gap*>& gaps);

// An entry that 0.1.0 logged has no context and no acts. This adds them, from the decision on the logged facts and
// from one on the logged call's text and today's scripts.
void complete_entry(Entry& entry, const Decision& logged, const Decision& reread);

}  // namespace riskgate
