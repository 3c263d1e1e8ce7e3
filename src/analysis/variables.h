#pragma once

#include <string_view>

#include "analysis/context.h"

namespace riskgate {

// What the call has set it to, else what every machine has (HOME, TMPDIR), else unknown, and a secret if named so.
Values read_variable(Context& context, const Scope& scope, std::string_view name);

// Also notes the variables that make harmless programs run others.
void assign_variable(Context& context, Scope& scope, std::string_view name, Values values);

}  // namespace riskgate
