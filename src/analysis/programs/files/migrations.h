#pragma once

#include <string>
#include <string_view>

#include "facts/effect.h"
#include "syntax/sql/operations.h"

namespace riskgate {

// In what way an operation changes its table or database, and which that is, for people.
Facts facts_of_operation(sql::Operation::Kind kind);
std::string object_of(const sql::Operation& operation);

// What the new text of a migration does to existing data that the old text did not, gravest first.
// Both are whole files, or the same piece of one.
sql::Operations new_losses_in_migration(std::string_view path, std::string_view before, std::string_view after);

}  // namespace riskgate
