#pragma once

#include <vector>

#include "agents/agent.h"

// Claude Code.
namespace riskgate::claude {

extern const Agent k_agent;

void examine_hook_types(const HookSetup& setup, std::vector<Diagnosis>& found);
// Whether the client is recent enough. It runs `claude --version`.
void examine_client(const HookSetup& setup, bool relies_on_asks, std::vector<Diagnosis>& found);

}  // namespace riskgate::claude
