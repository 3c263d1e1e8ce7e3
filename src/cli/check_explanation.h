#pragma once

#include "gate/record.h"

namespace riskgate {

// The decision for people: the verdict, then the effects, gaps and answers behind it.
void print_explanation(const Gate& gate, const Decision& decision, const std::optional<Ask>& ask);

}  // namespace riskgate
