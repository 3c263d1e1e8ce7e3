#pragma once

#include <string>
#include <string_view>

#include "base/clock.h"

// A person's Yes to one call, given outside the agent by `trust ID --for once`. Each is an empty file that is named
// after the call's fingerprint.
namespace riskgate {

// An unused Yes must not wait for a day when the same call means something else.
constexpr Timestamp k_single_yes_lifetime = k_day / 24;

// Throws Error.
void give_single_yes(const std::string& state_folder, std::string_view fingerprint);

// Whether the call had one, which is then gone. Of several hooks at once, only one gets it. A stalled disk has none.
bool use_single_yes(const std::string& state_folder, std::string_view fingerprint);

}  // namespace riskgate
