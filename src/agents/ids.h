#pragma once

#include <string_view>

namespace riskgate {

// The values of --agent, in the order of all_agents().
constexpr std::string_view k_agent_ids = "claude|codex|gemini|copilot|opencode";

}  // namespace riskgate
