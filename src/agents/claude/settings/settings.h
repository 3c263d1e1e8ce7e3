#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "agents/setup.h"

// Claude Code's settings files, and our entry in them.
namespace riskgate::claude {

constexpr std::string_view k_project_settings[] = {".claude/settings.local.json", ".claude/settings.json"};

// The element of hooks.PreToolUse that holds it.
Json entry_of(const Registration& registration);
std::vector<Registration> registrations_in(const Json& settings);

// Throws Error, with the place, when Claude Code would ignore the whole file. A blank file is an empty object.
Json parse_settings(std::string_view text, std::string_view path);

// $CLAUDE_CONFIG_DIR, else ~/.claude. Throws Error when neither is known.
std::string claude_folder();
std::string settings_path(SettingsScope scope, std::string_view project);
std::optional<SettingsScope> outdated_scope(const std::string& project);
HookSetup read_setup(const std::string& project, const std::string& home);
// For a hook in one of the files, by its path, or for the plugin with that id.
std::optional<HookSwitch> switch_against(const std::string& source, const std::vector<SettingsFile>& files);

SettingsChange change_settings(const std::string& path, const std::optional<Registration>& wanted,
                               const std::string& state_folder, bool dry_run);

}  // namespace riskgate::claude
