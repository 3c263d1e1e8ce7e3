#pragma once

#include <string_view>

#include "base/json.h"

namespace riskgate {

// Another program's settings, with every scalar as text and merge keys applied. Null when the text is no YAML.
Json try_parse_yaml(std::string_view text);

}  // namespace riskgate
