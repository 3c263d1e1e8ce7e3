#pragma once

#include "analysis/core/context.h"

namespace riskgate {

// Ends the processes that a name or pattern picks. `effect` brings the rule.
void kill_by_name(Context& context, const Scope& scope, std::string_view pattern, Effect effect);

// Ends the process of an id, or the processes whose ids the value was found to hold.
void kill_by_id(Context& context, const Scope& scope, const Value& id, Effect effect);

}  // namespace riskgate
