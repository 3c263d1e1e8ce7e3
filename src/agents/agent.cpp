#include "agents/agent.h"

#include "agents/claude/claude.h"
#include "agents/codex/codex.h"
#include "agents/copilot/copilot.h"
#include "agents/gemini/gemini.h"
#include "agents/opencode/opencode.h"
#include "base/error.h"
#include "base/files.h"
#include "base/os/process.h"

namespace riskgate {

std::span<const Agent* const> all_agents() {
  static constexpr const Agent* k_agents[] = {&claude::k_agent, &codex::k_agent, &gemini::k_agent, &copilot::k_agent,
                                              &opencode::k_agent};
  return k_agents;
}

const Agent& default_agent() { return claude::k_agent; }

const Agent& agent_or_default(std::string_view id) {
  for (const Agent* agent : all_agents()) {
    if (agent->id == id) return *agent;
  }
  return default_agent();
}

bool is_installed(const Agent& agent) try {
  if (!find_on_path(agent.program).empty()) return true;
  return !list_folder(agent.settings_folder()).empty();
} catch (const Error&) {
  return false;  // There is no home folder.
}

const Agent* sender_of(const Json& payload, const Agent& registered) {
  if (&registered != &claude::k_agent || !copilot::is_for_borrowed_hook(payload)) return &registered;
  return copilot::has_own_hook(payload) ? nullptr : &copilot::k_agent;
}

bool looks_like_payload(const Json& document) {
  return document.find("tool_name") != nullptr || document.find("hook_event_name") != nullptr;
}

}  // namespace riskgate
