#pragma once

#include <string_view>

#include "syntax/sql/operations.h"

namespace riskgate {

// What the new text of a migration does to existing data that the old text did not, gravest first.
// Both are whole files, or the same piece of one.
sql::Operations new_losses_in_migration(std::string_view path, std::string_view before, std::string_view after);

}  // namespace riskgate
