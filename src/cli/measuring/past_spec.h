#pragma once

#include <string>

#include "spec/spec.h"

namespace riskgate {

// A spec by name or file, or from git: git:REF is the file of `current` at that commit, and git:REF:FILE another.
Spec load_past_spec(const std::string& against, const Spec& current);

}  // namespace riskgate
