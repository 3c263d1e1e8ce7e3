// What the person has already said yes to, in this conversation.
//
// Each effect that a Yes may cover has a subject: a digest of all that would make it another matter. An ask leaves the
// subjects of what it showed in the memory, and a later call looks its own up only when it is about to ask.
#pragma once

#include "gate/decision.h"
#include "knowledge/library.h"
#include "world/workspace.h"

namespace riskgate {

// For a decision that would ask by the local judge. Gives the fact `approved` to the effects that a Yes covers, and
// says whether there were any.
bool find_approvals(Decision& decision, const Library& library, const Workspace& workspace);
// Takes the effects with that fact from those that are judged.
void set_approved_aside(Decision& decision);

// For a decision that still would ask: fills in Decision::recall, and adds the ask's traces.
void recall_ask(Decision& decision, const Workspace& workspace, bool is_shown);

}  // namespace riskgate
