#pragma once

#include "analysis/programs/rules/firing.h"

namespace riskgate {

// Runs the program of a package, as npx does. The first word names the package, or a script.
Stream run_package_program(const Firing& call, Scope& scope, const Values& words);

}  // namespace riskgate
