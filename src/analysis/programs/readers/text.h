#pragma once

#include <string_view>

#include "analysis/core/stream.h"

namespace riskgate {

// Whether a search pattern names a secret, or picks by no name.
bool picks_secrets(std::string_view pattern, bool from_file);

// The lines of a stream that a search pattern picks. A secret stays one if the pattern names a secret or picks all.
Stream picked_by(const Stream& source, std::string_view pattern);

// The stream with only the names left of any secrets in it.
Stream names_only(const Stream& source);

}  // namespace riskgate
