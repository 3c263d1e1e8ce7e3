#pragma once

#include <string_view>
#include <vector>

#include "analysis/core/context.h"

namespace riskgate {

// The secrets that an address or a header spells out, each named for whose it is, where that can be told.
// They are known by their format or parameter, or else from the project's env file and the agent's variables.
std::vector<Origin> secrets_spelled_in(Context& context, const Scope& scope, std::string_view text);

}  // namespace riskgate
