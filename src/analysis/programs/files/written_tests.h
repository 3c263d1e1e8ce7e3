#pragma once

#include <string_view>

#include "analysis/core/context.h"

namespace riskgate {

// Whether a test's text empties tables, in a database that it does not bring itself.
bool wipes_tables(std::string_view test);

// Notes such a test, so that a later call which runs it can be judged by its database.
void note_written_test(Context& context, const Location& place, std::string_view content);

}  // namespace riskgate
