#pragma once

#include "agents/agent.h"
#include "agents/common/session_calls.h"

// GitHub Copilot CLI. Agent says what each function does.
namespace riskgate::copilot {

extern const Agent k_agent;

constexpr std::string_view k_project_settings[] = {".github/hooks/riskgate.json"};

// It also runs a project's Claude Code hooks. Their payloads have Claude Code's outer keys and tool names, a time where
// the call's id would be, and Copilot's own input.
bool is_for_borrowed_hook(const Json& document);
// Whether a hook that is registered with Copilot itself will judge that call too.
bool has_own_hook(const Json& document);

std::string copilot_folder();
std::string transcript_of_session(const std::string& session);
std::string settings_path(SettingsScope scope, std::string_view project);
SettingsChange change_settings(const std::string& path, const std::optional<Registration>& wanted,
                               const std::string& state_folder, bool dry_run);
Json entry_of(const Registration& registration);
HookSetup read_setup(const std::string& project, const std::string& home);
// The names of the MCP servers that it may have started.
std::vector<std::string> mcp_servers(const std::string& folder);

bool is_transcript_record(const Json& record);
void read_record(const Json& record, SessionCalls& calls);

}  // namespace riskgate::copilot
