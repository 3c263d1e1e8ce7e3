#pragma once

#include "base/json.h"
#include "gate/decision.h"

namespace riskgate {

struct ModelState {
  Json fields;           // The spec's fields, redacted and then clipped.
  bool clipped = false;  // Some of the command or content was cut.
};

ModelState state_for_model(const Decision& decision);

}  // namespace riskgate
