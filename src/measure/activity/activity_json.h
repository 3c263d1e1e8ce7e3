#pragma once

#include "base/json.h"
#include "measure/activity/activity.h"

namespace riskgate {

Json to_json(const Activity& activity);
// With no command, path or name. It can be a source.
Json counts_only_json(const Activity& activity);

}  // namespace riskgate
