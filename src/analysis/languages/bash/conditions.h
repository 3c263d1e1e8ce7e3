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
// Whether a simple command with these words changes variables, or how they compare, in a way that is not followed.
bool unsettles_tests(const Command& command, const Values& words);
Outcome outcome_of(Context& context, Scope& scope, const Command& command);

}  // namespace riskgate::bash
