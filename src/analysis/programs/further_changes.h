// The parts of further_changes() in analysis.h.
#pragma once

#include <vector>

#include "analysis/core/context.h"

namespace riskgate {

// The command's entry `changes:PROGRAM`. Null if it has none, or runs elsewhere.
const Program* entry_of_changes(const Library& library, const ParsedCommand& command);
void follow_routine_work(Context& context, Scope& scope, const ParsedCommand& command, const Program& entry);

// Adds an effect for each file on the disk that the analysis, or one of the changes, reaches without naming it.
void add_files_reached(const Analysis& analysis, const Locator& locator, const Workspace& workspace,
                       std::vector<Effect>& changes);

}  // namespace riskgate
