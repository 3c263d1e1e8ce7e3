#pragma once

#include "agents/agent.h"
#include "agents/common/session_calls.h"

// Gemini CLI. Agent says what each function does.
namespace riskgate::gemini {

extern const Agent k_agent;

constexpr std::string_view k_user_settings[] = {".gemini/settings.json", ".gemini/trustedFolders.json"};
constexpr std::string_view k_project_settings[] = {".gemini/settings.json"};

// A session without a screen waits for ever on an ask, and tells its hook nothing. So this looks at the client's
// process, and says no when in doubt.
bool is_interactive();

std::string gemini_folder();
std::string settings_path(SettingsScope scope, std::string_view project);
SettingsChange change_settings(const std::string& path, const std::optional<Registration>& wanted,
                               const std::string& state_folder, bool dry_run);
Json entry_of(const Registration& registration);
HookSetup read_setup(const std::string& project, const std::string& home);
// Whether the person has trusted this folder. Elsewhere the client runs no hook.
void examine_folder_trust(const HookSetup& setup, bool relies_on_asks, std::vector<Diagnosis>& found);

bool is_transcript_record(const Json& record);
void read_record(const Json& record, SessionCalls& calls);
std::string folder_of_transcript(const std::string& path);

}  // namespace riskgate::gemini
