#pragma once

#include <string_view>

#include "analysis/core/context.h"

namespace riskgate {

// What the call has set it to, else what every machine has (HOME, TMPDIR), else unknown, and a secret if named so.
Values read_variable(Context& context, const Scope& scope, std::string_view name);

// Also notes the variables that make harmless programs run others.
void assign_variable(Context& context, Scope& scope, std::string_view name, Values values);

// What an assignment means beyond the variable itself, for a language that decides where it is stored.
void note_assignment(Context& context, const Scope& scope, std::string_view name, const Values& values);

// The stack of pushd and Push-Location. Pushing saves the current folder, and popping returns to it.
void push_folder(Context& context, Scope& shell);
void pop_folder(Context& context, Scope& shell);

// Whether the shell prints each command that it runs, as after `set -x`.
void set_tracing(Scope& shell, bool is_on);
bool is_tracing(const Scope& shell);

// Each variable that the text names, and that has a value, becomes unknown.
void forget_variables_named_in(Scope& scope, std::string_view text);

}  // namespace riskgate
