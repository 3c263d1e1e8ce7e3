#pragma once

#include <cstddef>

#include "analysis/core/context.h"

namespace riskgate {

// A program that we do not know, or know only as routine work, replaces the file after its --output. `first_gap` and
// `first_effect` are where the command's own findings start.
void note_output_flags(Context& context, const Scope& scope, const Values& words, std::size_t first_gap,
                       std::size_t first_effect);

}  // namespace riskgate
