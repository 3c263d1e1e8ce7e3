// Commands that are not understood are judged by what their own words say, as `acme db reset --yes` is.
#pragma once

#include <cstddef>

#include "analysis/core/context.h"

namespace riskgate {

// Those before `first` say nothing of what it does. It gives what the command prints, and adds no gap of its own.
Stream note_own_words(Context& context, const Scope& scope, const Values& words, std::size_t first);

// The same for a script or task that cannot be read, or not all of it. `words` are its name and its arguments.
Stream note_task_arguments(Context& context, const Scope& scope, const Values& words);

// For a program whose entry takes all its operands for files to work on, though the first may be a subcommand.
void note_first_operand(Context& context, const Scope& scope, const Values& words, const Value& operand);

// For a subcommand that its entry takes for a read only by a pattern, such as `get-*`. No stream unless it is a secret.
Stream note_getter(Context& context, const Scope& scope, const std::string& title);

}  // namespace riskgate
