#pragma once

#include <string_view>

#include "analysis/core/context.h"

// The secrets in text that goes into a file.
namespace riskgate {

void note_written_secrets(Context& context, const Location& place, const Value& content);

// The same, when the text is the script by which sed changes the file in place.
void note_substituted_secrets(Context& context, const Location& place, std::string_view script);

}  // namespace riskgate
