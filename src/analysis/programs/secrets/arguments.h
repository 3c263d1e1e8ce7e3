#pragma once

#include <string_view>

#include "analysis/core/context.h"

namespace riskgate {

// Notes the secrets in a command's words and input: those that a name or flag gives away in any program, and those
// that the entries `secret:PROGRAM` and `secret:*` know of.
void note_secret_arguments(Context& context, Scope& scope, std::string_view program, const Values& words,
                           const Stream& input);

}  // namespace riskgate
