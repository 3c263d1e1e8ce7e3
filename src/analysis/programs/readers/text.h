#pragma once

#include <string>
#include <string_view>

#include "analysis/core/context.h"

namespace riskgate {

// Whether a search pattern names a secret, or picks by no name.
bool picks_secrets(std::string_view pattern, bool from_file);

// The lines of a stream that a search pattern picks. A secret stays one if the pattern names a secret or picks all.
Stream picked_by(const Stream& source, std::string_view pattern);

// The same, corrected by what can be seen of the secret's lines. `regex` is the pattern as RE2 takes it.
Stream picked_in_sight(Context& context, const Stream& source, std::string_view pattern, std::string regex);

// Those of the environment's variables whose names match, in any letter case.
Stream variables_named(Context& context, const Stream& environment, std::string_view glob);

// The stream with only the names left of any secrets in it.
Stream names_only(const Stream& source);

}  // namespace riskgate
