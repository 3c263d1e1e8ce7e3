#pragma once

#include <string_view>

#include "analysis/context.h"

// Following what runs. Nothing is ever executed: each of these adds effects and gaps, and gives what would be printed.
namespace riskgate {

// One command, by its words. Its leading NAME=VALUE words are in `environment`, a child of `shell`.
Stream run_command(Context& context, Scope& shell, Scope& environment, const Values& words, const Stream& input);
Stream run_command(Context& context, Scope& shell, const Values& words, const Stream& input);

// Text in a language, run in the given scope.
using Interpreter = Stream (*)(Context& context, Scope& scope, std::string_view text, const Stream& input);
Stream run_bash(Context& context, Scope& scope, std::string_view text, const Stream& input);
Stream run_cmd(Context& context, Scope& scope, std::string_view text, const Stream& input);
Stream run_powershell(Context& context, Scope& scope, std::string_view text, const Stream& input);

// Code from a word or a stream. It notices code that was downloaded or decoded, and code that cannot be seen.
Stream run_code(Context& context, Scope& scope, Interpreter interpreter, const Stream& code, const Stream& input);

// A script file; `words` are its path and its arguments. Without an interpreter, its first line or extension decides.
// It runs in the given scope, so pass a child unless it is sourced.
Stream run_script(Context& context, Scope& scope, Interpreter interpreter, const Values& words, const Stream& input);

// A script or task that cannot be read is judged by its name.
void judge_by_name(Context& context, const Scope& scope, std::string_view name);

// Text that a parser had to skip.
void note_unparsed(Context& context, const Scope& scope, std::string_view text);

// Null when PowerShell would take the name, which is in lower case, for a program.
const Program* find_cmdlet(const Library& library, const std::string& name);

}  // namespace riskgate
