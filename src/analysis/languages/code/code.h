// Follows Python and JavaScript, the languages that agents write inline.
//
// One walker serves both, since they share a syntax tree and differ mainly in where a name lives. It says what each
// statement does, and leaves the paths to Flow. What a library's call does is data, in config/calls.txt. Imported
// modules are not read, and objects of the code's own classes are unknown: their methods are found by name.
#pragma once

#include <string_view>

#include "analysis/core/context.h"
#include "syntax/code/tree.h"

namespace riskgate::code {

Stream run_text(Context& context, Scope& scope, Language language, std::string_view text, const Stream& input);

}  // namespace riskgate::code
