#pragma once

#include <optional>
#include <string>

#include "base/clock.h"
#include "claude/payload.h"

namespace riskgate {

// The first kilobytes of a payload, which name its conversation and its tool.
std::string receive_start(int descriptor, const Deadline& deadline);

// Reads the rest of it. It does not wait for the end of the input once it has a whole one, nor beyond the deadline.
// Nothing for a payload that is not ours to judge. Throws Error when there is no payload.
std::optional<Payload> receive_payload(int descriptor, std::string start, const Deadline& deadline,
                                       const std::string& home);

// The same for text that is already here.
std::optional<Payload> parse_payload(std::string_view text, const std::string& home);

}  // namespace riskgate
