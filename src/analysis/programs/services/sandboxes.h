// Whether a call on a service reaches only a test mode, a test network or a mail catcher.
#pragma once

#include <string_view>

#include "analysis/core/context.h"

namespace riskgate {

// For text that may be anything, such as a message.
bool has_test_marker(std::string_view text);

// For an address, a key or a header, and for the option or variable `name` that holds it, if there is one. A variable
// in it tells by its name, or by its value in the agent's environment or the project's env files.
bool points_at_sandbox(const Context& context, const Scope& scope, std::string_view name, const Value& setting);

}  // namespace riskgate
