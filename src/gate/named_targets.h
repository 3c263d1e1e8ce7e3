#pragma once

#include <string_view>
#include <vector>

#include "gate/policies.h"

namespace riskgate {

// The `via` of the target that names the entry which made an effect shared.
constexpr std::string_view k_target_lists = "[targets]";

// Makes the targets that the user or a project calls production shared, and those that the user calls disposable local.
void apply_target_lists(Analysis& analysis, const TargetLists& users,
                        const std::vector<const ProjectPolicy*>& policies);

}  // namespace riskgate
