#pragma once

#include "knowledge/program.h"

namespace riskgate {

// Whether one of the entry's own rules may do more than read, do routine work or replace the output that a flag names.
bool can_do_harm(const Program& entry);

}  // namespace riskgate
