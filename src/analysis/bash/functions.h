#pragma once

#include "analysis/context.h"
#include "shell/bash/syntax.h"

namespace riskgate::bash {

// `words` are its name and its arguments. It shares its caller's folder, and the variables that it does not make local.
Stream call_function(Context& context, Scope& scope, const Command& body, const Values& words, const Stream& input);

}  // namespace riskgate::bash
