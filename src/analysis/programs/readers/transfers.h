#pragma once

#include "analysis/core/value.h"

namespace riskgate {

// What a command prints, sent byte for byte, is a file in all but name: an archive, a dump or a diff.
Value as_upload(Value input);

}  // namespace riskgate
