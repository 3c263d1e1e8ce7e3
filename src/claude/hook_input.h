#pragma once

#include <optional>
#include <string>

#include "base/clock.h"
#include "claude/payload.h"

namespace riskgate {

// Reads one payload. It does not wait for the end of the input once it has a whole one, nor beyond the deadline.
// Nothing for a payload that is not ours to judge. Throws Error when there is no payload.
std::optional<Payload> receive_payload(int descriptor, const Deadline& deadline, const std::string& home);

// The same for text that is already here.
std::optional<Payload> parse_payload(std::string_view text, const std::string& home);

}  // namespace riskgate
