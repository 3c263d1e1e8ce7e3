#pragma once

#include <string>

#include "analysis/core/context.h"

namespace riskgate {

// Whether a host name without a dot leads to this machine or to one of its containers, as far as can be told.
bool may_be_own_host(const Context& context, const Scope& scope, const std::string& host);

}  // namespace riskgate
