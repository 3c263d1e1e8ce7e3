#pragma once

#include <cstddef>
#include <string_view>

#include "analysis/run.h"

namespace riskgate {

// By the script's first line, else by its extension. Null for a language that we do not read, and for a binary.
Interpreter interpreter_for(std::string_view path, std::string_view text);

// Where a script or task has left gaps since `gaps_before`, its name speaks for what could not be read.
void judge_rest_by_name(Context& context, const Scope& scope, std::string_view name, std::size_t gaps_before,
                        bool from_disk);

// A task of Gradle, Maven or their kin, where `assembleRelease` only builds and `deploy` publishes.
void judge_build_goal(Context& context, const Scope& scope, std::string_view goal);

}  // namespace riskgate
