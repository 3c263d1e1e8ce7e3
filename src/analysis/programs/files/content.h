#pragma once

#include <string_view>

#include "analysis/core/context.h"

namespace riskgate {

struct ContentChange {
  std::string_view before;
  std::string_view after;
};

// Adds what the text written to a file does, beyond the write itself.
void add_content_effects(Context& context, const Scope& scope, const Location& place, const ContentChange& change);

}  // namespace riskgate
