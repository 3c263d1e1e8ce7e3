#pragma once

#include <optional>
#include <string>
#include <vector>

#include "claude/settings/settings.h"

// What keeps Claude Code from running a hook that is properly registered.
namespace riskgate {

struct HookSwitch {
  std::string source;   // A settings file. Empty for the environment.
  std::string setting;  // A key or a variable. Empty when the file takes the place of the one with the hook.
  bool managed = false;
};

// For a hook in one of the files, by its path, or for the plugin with that id.
std::optional<HookSwitch> switch_against(const std::string& source, const std::vector<SettingsFile>& files);

}  // namespace riskgate
