#pragma once

#include <functional>

#include "analysis/core/context.h"
#include "syntax/bash/syntax.h"

namespace riskgate::bash {

// Runs a command once for each value that earlier branches left to the variables in its own words.
Stream run_each_outcome(Context& context, Scope& scope, const Command& command,
                        const std::function<Stream(Scope&)>& run);

}  // namespace riskgate::bash
