#pragma once

#include <string>

#include "base/json.h"

namespace riskgate {

// Another program's TOML file, with its tables, strings and booleans. Null when it is absent or cannot be read.
Json toml_if_readable(const std::string& path);

}  // namespace riskgate
