#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/json.h"
#include "gate/decision.h"

namespace riskgate {

struct ModelState {
  Json fields;           // The spec's fields, redacted and then clipped.
  bool clipped = false;  // Some of the command or content was cut.
};

ModelState state_for_model(const Decision& decision);

// In a file of secrets any value may be one, whatever its name. For the text of an edit to such a file, this gives the
// names alone; for any other field, nothing.
std::optional<std::string> without_values(const Decision& decision, std::string_view field);

}  // namespace riskgate
