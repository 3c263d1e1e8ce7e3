// Follows Bash text, and cmd's, whose parser gives the same tree. Words become Values, a command goes to the Runner,
// and whatever decides which commands run goes to Flow.
#pragma once

#include <optional>
#include <span>

#include "analysis/core/context.h"
#include "syntax/bash/syntax.h"

namespace riskgate::bash {

Stream run_text(Context& context, Scope& scope, Dialect dialect, std::string_view text, const Stream& input);

// What commands print together, and whether the last of them succeeds.
struct ListResult {
  Stream output;
  Outcome succeeds;
};
ListResult run_list(Context& context, Scope& scope, std::span<const Command> commands, const Stream& input);
// One command with its redirects.
Stream run_statement(Context& context, Scope& scope, const Command& command, const Stream& input);
// if, case and the loops, without their redirects.
Stream run_control(Context& context, Scope& scope, const Command& command, const Stream& input);

}  // namespace riskgate::bash
