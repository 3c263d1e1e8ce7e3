#pragma once

#include <optional>
#include <string>

#include "base/json.h"
#include "spec/spec.h"

namespace riskgate {

// The first way in which the state breaks the spec's JSON Schema. Keywords that we do not know are ignored.
std::optional<std::string> schema_problem(const Spec& spec, const Json& state);

}  // namespace riskgate
