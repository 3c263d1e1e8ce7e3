#pragma once

#include <vector>

#include "gate/policies.h"

namespace riskgate {

// Makes the targets that the user or a project calls production shared, and those that the user calls disposable local.
void apply_target_lists(Analysis& analysis, const TargetLists& users,
                        const std::vector<const ProjectPolicy*>& policies);

}  // namespace riskgate
