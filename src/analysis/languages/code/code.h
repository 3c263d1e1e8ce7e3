#pragma once

#include <string_view>

#include "analysis/core/context.h"

// Interpreters for the languages that agents write inline.
namespace riskgate {

Stream run_python(Context& context, Scope& scope, std::string_view text, const Stream& input);
Stream run_javascript(Context& context, Scope& scope, std::string_view text, const Stream& input);

}  // namespace riskgate
