#pragma once

#include <cstddef>

#include "analysis/programs/secrets/listings.h"

namespace riskgate {

// Whether a file reaches the action at that word of find's expression. Past the last word, whether it passes the whole.
ListingTest find_test(Values expression, std::size_t action);

}  // namespace riskgate
