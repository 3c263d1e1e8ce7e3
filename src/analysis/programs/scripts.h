#pragma once

#include <cstddef>
#include <string_view>

#include <optional>

#include "analysis/core/context.h"

namespace riskgate {

// Code from a word or a stream. It notices code that was downloaded or decoded, and code that cannot be seen.
Stream run_code(Context& context, Scope& scope, Interpreter interpreter, const Stream& code, const Stream& input);
// A script file; `words` are its path and its arguments. Without an interpreter, its first line or extension decides.
// It runs in the given scope, so pass a child unless it is sourced.
Stream run_script(Context& context, Scope& scope, std::optional<Interpreter> interpreter, const Values& words,
                  const Stream& input);
// By the script's first line, else by its extension. None for a language that we do not read, and for a binary.
std::optional<Interpreter> interpreter_for(std::string_view path, std::string_view text);
// A script or task that cannot be read is judged by its name.
void judge_by_name(Context& context, const Scope& scope, std::string_view name);
// Where a script or task has left gaps since `gaps_before`, its name speaks for what could not be read.
void judge_rest_by_name(Context& context, const Scope& scope, std::string_view name, std::size_t gaps_before,
                        bool from_disk);

// A task of Gradle, Maven or their kin, where `assembleRelease` only builds and `deploy` publishes.
void judge_build_goal(Context& context, const Scope& scope, std::string_view goal);

}  // namespace riskgate
