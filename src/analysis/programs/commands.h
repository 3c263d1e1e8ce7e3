// What programs do. A command is looked up in the knowledge, and the rules of its entry fire (`rules/`). A rule names a
// verb, or a reader (`readers/`) for arguments that have a grammar or a state of their own.
#pragma once

#include "analysis/core/context.h"

namespace riskgate {

// Fires the rules of the command's entry, and gives what it prints. With `from_project`, only a project's rules.
Stream apply_entry(Context& context, Scope& shell, Scope& scope, const Program& program, const Values& words,
                   const Stream& input, bool from_project = false);

// Runner::command.
Stream run_command(Context& context, Scope& shell, Scope& environment, const Values& words, const Stream& input);

// Text that a parser had to skip.
void note_unparsed(Context& context, const Scope& scope, std::string_view text);
// Null when PowerShell would take the name, which is in lower case, for a program.
const Program* find_cmdlet(const Library& library, const std::string& name);

}  // namespace riskgate
