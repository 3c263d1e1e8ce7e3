#pragma once

#include <string_view>

#include "analysis/context.h"

// The secrets in text that goes into a file.
namespace riskgate {

void note_written_secrets(Context& context, const Location& place, const Value& content);

// The same, when the text is the script by which sed changes the file in place.
void note_substituted_secrets(Context& context, const Location& place, std::string_view script);

// Follows the scripts that the call has only written down, apart from the call, to learn their secrets too.
void note_secrets_of_scripts(Context& context);

}  // namespace riskgate
