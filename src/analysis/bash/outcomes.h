#pragma once

#include <functional>
#include <optional>

#include "analysis/context.h"
#include "shell/bash/syntax.h"

namespace riskgate::bash {

// After `[ -d a ] && cd a` or `if ...; then TOOL=b; fi`, the folder or variable is one of a few. This runs a simple
// command once for each that it depends on. Nothing, and no run, when there is no such doubt or too much of it.
std::optional<Stream> run_each_outcome(Context& context, Scope& scope, const Command& command,
                                       const std::function<Stream(Scope&)>& run);

}  // namespace riskgate::bash
