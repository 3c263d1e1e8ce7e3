#pragma once

#include <string>
#include <vector>

#include "analysis/core/context.h"

namespace riskgate {

// A command that is commented out still shows its password.
void note_comments(Context& context, const Scope& scope, Interpreter shell, const std::vector<std::string>& comments);

}  // namespace riskgate
