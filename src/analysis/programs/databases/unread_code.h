// Code that we cannot read, where it matters which database it would reach.
#pragma once

#include <cstddef>

#include "analysis/core/context.h"

namespace riskgate {

// For a command that has just been followed, and whose gaps and effects start at these places.
void note_unread_code(Context& context, const Scope& scope, const Values& words, std::size_t first_gap,
                      std::size_t first_effect);

}  // namespace riskgate
