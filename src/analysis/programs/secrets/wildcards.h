#pragma once

#include <optional>

#include "analysis/core/context.h"

namespace riskgate {

// A well-known secret file that the last name of a wildcard picks. No folder is listed for this.
std::optional<Value> secret_picked_by(const Context& context, const Scope& scope, const Value& wildcard);

}  // namespace riskgate
