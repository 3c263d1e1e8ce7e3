#pragma once

#include <string>

#include "spec/spec.h"

namespace riskgate {

// A built-in spec by its name, or else a file. Throws Error.
Spec load_named_spec(const std::string& name_or_file);

}  // namespace riskgate
