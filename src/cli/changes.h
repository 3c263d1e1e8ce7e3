#pragma once

#include <string_view>

#include "base/json.h"
#include "gate/places.h"

namespace riskgate {

// Logs a change that has been made, with who made it, when and where. If that fails, it warns.
void log_change(const Places& places, std::string_view kind, const Json::Object& details);

}  // namespace riskgate
