#pragma once

#include "spec/scope.h"

namespace riskgate {

// Empty when the answers decide.
Truth route_is_ask(const Spec& spec, const ConditionScope& scope);

}  // namespace riskgate
