#pragma once

#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

#include "analysis/context.h"
#include "shell/bash/syntax.h"

namespace riskgate::bash {

// Follows every command that can run, and gives what they print together.
Stream run_list(Context& context, Scope& scope, const std::vector<Command>& commands, const Stream& input);

// One command with its redirects.
Stream run_statement(Context& context, Scope& scope, const Command& command, const Stream& input);

// if, case and the loops, without their redirects.
Stream run_control(Context& context, Scope& scope, const Command& command, const Stream& input);

// Whether it is a simple command whose first word is one of these, as written.
bool is_named(const Command& command, std::initializer_list<std::string_view> names);
// test, [ ], [[ ]] or (( )).
bool is_test(const Command& command);

// Whether a simple test succeeds, where that is certain. Only scripts on the disk are pruned by it: one script often
// does several jobs, chosen by its arguments.
std::optional<bool> known_outcome(Context& context, Scope& scope, const Command& command);

}  // namespace riskgate::bash
