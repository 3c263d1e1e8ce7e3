#pragma once

#include <functional>
#include <optional>
#include <string_view>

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

// A script or task that cannot be read: a gap, and what its name says that it does.
void note_unread_task(Context& context, const Scope& scope, std::string_view name);
// The same for a goal of Gradle, Maven or their kin.
void note_build_goal(Context& context, const Scope& scope, std::string_view goal);
// Calls `follow`, which reads a script or task in this scope and may add to its facts until it returns. What the name
// says is reported for the parts that cannot be read.
void follow_named(Context& context, Scope& scope, std::string_view name, bool from_disk,
                  const std::function<void()>& follow);

}  // namespace riskgate
