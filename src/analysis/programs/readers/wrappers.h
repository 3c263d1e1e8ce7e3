#pragma once

#include "analysis/programs/rules/firing.h"

namespace riskgate {

// The scope of a command that the call starts: on the rule's host when the rule has the fact `remote` or `container`.
Scope inner_scope(const Firing& call);

// Runs the command once for each item, with the item in place of the placeholder.
Stream run_for_each(const Firing& call, const Values& command, std::string_view placeholder, const Values& items);

}  // namespace riskgate
