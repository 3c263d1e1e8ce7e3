#pragma once

#include "agents/agent.h"

// OpenCode. It has no hooks that run a command, so plugin.js stands between it and ours, and payload and reply are our
// own. Agent says what each function does.
namespace riskgate::opencode {

extern const Agent k_agent;

constexpr std::string_view k_user_settings[] = {"opencode/plugins/riskgate.js"};
constexpr std::string_view k_project_settings[] = {".opencode/plugins/riskgate.js"};

std::string opencode_folder();
std::string settings_path(SettingsScope scope, std::string_view project);
SettingsChange change_settings(const std::string& path, const std::optional<Registration>& wanted,
                               const std::string& state_folder, bool dry_run);
Json entry_of(const Registration& registration);
HookSetup read_setup(const std::string& project, const std::string& home);

// Its database, or what `opencode export` prints.
bool is_history_file(const std::string& path);
std::size_t read_history(const std::string& path, const OnCall& on_call);

}  // namespace riskgate::opencode
