// What an ask says, from config/wording.txt and the last column of config/judge.txt. None of it is redacted.
#pragma once

#include <string>
#include <string_view>

#include "facts/effect.h"

namespace riskgate {

// The effect in words, whatever its level: "discards uncommitted changes in 3 files (...)".
std::string describe(const Effect& effect);
// The same with {} and {host} left in, as the log keeps it. Empty when the policy's own row says all there is.
std::string own_wording(const Effect& effect);
// Empty when there is none.
std::string_view safer_way(const Effect& effect);

// A sentence that is about no effect, with the two values in place of its {1} and {2}. Empty for an unknown name.
std::string phrase(std::string_view name, std::string_view first = "", std::string_view second = "");

}  // namespace riskgate
