#pragma once

#include <string>
#include <string_view>

#include "base/clock.h"

// A person's Yes to one call, given outside the agent by `trust ID --for once`. Each is an empty file that is named
// after the call's fingerprint, and renamed to FINGERPRINT-CALL-TIME when a call uses it.
namespace riskgate {

// An unused Yes must not wait for a day when the same call means something else.
constexpr Timestamp k_single_yes_lifetime = k_day / 24;

// Throws Error.
void give_single_yes(const std::string& state_folder, std::string_view fingerprint);

struct HeldCall {
  std::string fingerprint;
  std::string conversation;
  std::string id;  // Empty where the agent tells none.
};

// Whether the call had one, which no other call can then use. A hook that is registered twice sees the call twice, so
// it passes again under the same id, or without one for a few seconds. A stalled disk has none.
bool use_single_yes(const std::string& state_folder, const HeldCall& call);

}  // namespace riskgate
