#pragma once

#include "agents/agent.h"
#include "agents/common/session_calls.h"

// Codex CLI. Its payloads, replies and hook files are shaped like Claude Code's, but it runs a call that a hook asks
// about. Agent says what each function does.
namespace riskgate::codex {

extern const Agent k_agent;

constexpr std::string_view k_project_settings[] = {".codex/hooks.json"};

std::string codex_folder();
std::string settings_path(SettingsScope scope, std::string_view project);
SettingsChange change_settings(const std::string& path, const std::optional<Registration>& wanted,
                               const std::string& state_folder, bool dry_run);
Json entry_of(const Registration& registration);
HookSetup read_setup(const std::string& project, const std::string& home);
// Whether the person has trusted the hook as it is now. Until then Codex skips it without a word.
void examine_review(const HookSetup& setup, bool relies_on_asks, std::vector<Diagnosis>& found);

bool is_transcript_record(const Json& record);
void read_record(const Json& record, SessionCalls& calls);

}  // namespace riskgate::codex
