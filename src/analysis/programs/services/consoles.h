// What code does through its framework, beside its calls on the database: running the framework's own commands, and
// sending mail.
#pragma once

#include <optional>
#include <string_view>

#include "analysis/programs/rules/firing.h"

namespace riskgate {

// The start of the command that a call such as .artisan.call runs. None for any other call.
std::optional<std::string_view> framework_command_for(std::string_view call);

// Follows every such call in the code that a console is given, in any language, whatever branch it is in.
void follow_console(const Firing& console, const Scope& scope, std::string_view code);

}  // namespace riskgate
