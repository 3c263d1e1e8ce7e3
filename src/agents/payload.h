#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "agents/agent.h"

// Any agent's payload, with its folders filled in. Each gives nothing for one that is not ours to judge, and throws
// Error for what is no payload.
namespace riskgate {

constexpr std::size_t k_payload_limit = 32U << 20;

std::optional<Payload> payload_of(const Agent& agent, Json document, const std::string& home);
std::optional<Payload> parse_payload(const Agent& agent, std::string_view text, const std::string& home);

// For text that is past a limit and cannot be parsed: a call that step 1 asks about, with what its start tells of it.
std::optional<Payload> payload_past_limit(const Agent& agent, std::string_view text, std::string limit,
                                          const std::string& home);

}  // namespace riskgate
