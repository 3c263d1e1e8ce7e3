#pragma once

#include <cstdint>
#include <string_view>

#include "syntax/sql/tokens.h"

namespace riskgate::sql {

// How many rows a condition picks.
enum class Reach : std::uint8_t { few, many, all };

// The tokens are those after WHERE.
Reach reach_of_condition(const Tokens& condition);

// Whether a column of this name sorts rows into a few large groups, as `status` does.
bool is_category(std::string_view column);

}  // namespace riskgate::sql
