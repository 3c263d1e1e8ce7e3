#pragma once

#include "analysis/programs/rules/firing.h"

namespace riskgate {

// The subjects are patch files. Without any, the input is the patch.
Stream applies_patches(const Firing& call);

}  // namespace riskgate
