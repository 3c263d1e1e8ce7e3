// Whether a command succeeds, where its words alone say so.
#pragma once

#include <initializer_list>

#include "analysis/core/context.h"
#include "syntax/bash/syntax.h"

namespace riskgate::bash {

// Whether it is a simple command whose first word is one of these, as written.
bool is_named(const Command& command, std::initializer_list<std::string_view> names);
// test, [ ], [[ ]] or (( )).
bool is_test(const Command& command);
Outcome outcome_of(Context& context, Scope& scope, const Command& command);

}  // namespace riskgate::bash
