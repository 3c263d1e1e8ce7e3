#pragma once

#include <string>

#include "gate/entry.h"

namespace riskgate {

// Where a trust entry holds and what narrows it, a line for each, safe on a terminal.
std::string limits_in_words(const Entry& entry);

}  // namespace riskgate
