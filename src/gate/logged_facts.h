#pragma once

#include "gate/decision.h"
#include "gate/redactor.h"

namespace riskgate {

// Sets `effects`, `gaps` and `commands` of the object: redacted, without repeats, and few enough for a log.
// Of a great many effects, those that decide under either spec are kept, so that judging them again gives the same.
void write_facts(const Decision& decision, const Redactor& redactor, Json& object);

Analysis read_facts(const Json& object);

}  // namespace riskgate
