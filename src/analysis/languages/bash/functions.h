#pragma once

#include "analysis/core/context.h"
#include "syntax/bash/syntax.h"

namespace riskgate::bash {

void define_function(Context& context, Scope& scope, const Command& definition);
// `function` is what define_function has stored under the first of the words.
Stream call_function(Context& context, Scope& scope, const Value& function, const Values& words, const Stream& input);

}  // namespace riskgate::bash
