#pragma once

#include "gate/decision.h"
#include "secrets/known.h"

namespace riskgate {

// Which of the call's values to hide, and how widely. Hiding must not blind the person or the model:
//
//   PGPASSWORD=Tr0ub4dor ./reset.sh            hidden wherever it turns up
//   PGPASSWORD=shop dropdb shop                hidden after its name only, since the word is also what is dropped
//   PASSWORD='rm -rf src'; $PASSWORD           not hidden, since it is run
//   docker volume rm 9f8a7c1e4b2d…             an id, however random it looks
KnownValues known_values_of(const Decision& decision);

}  // namespace riskgate
