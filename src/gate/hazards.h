// What makes a further edit of an approved workflow, script or start-up file a new matter.
#pragma once

#include <string>

#include "gate/decision.h"
#include "knowledge/library.h"
#include "world/workspace.h"

namespace riskgate {

// The first hazard that the call adds to the file which the effect writes, in words. Empty when it adds none.
std::string new_hazard(const Decision& decision, const Effect& write, const Library& library,
                       const Workspace& workspace);

}  // namespace riskgate
