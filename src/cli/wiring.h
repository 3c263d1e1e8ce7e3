#pragma once

#include <optional>
#include <string>
#include <vector>

#include "claude/settings/settings.h"
#include "claude/settings/switches.h"
#include "gate/config.h"
#include "gate/places.h"

namespace riskgate {

// One way in which Claude Code starts the hook.
struct Hookup {
  Registration registration;
  SettingsScope scope = SettingsScope::user;
  std::string source;  // The settings file, or the plugin's id.
  bool by_plugin = false;
  std::optional<HookSwitch> switched_off;

  // A cloned repository may have written it.
  bool from_project() const { return scope == SettingsScope::project || scope == SettingsScope::local; }
  // The command that registers it afresh, with its valid flags but for `dropped`.
  std::string reinstall(std::string_view dropped = "") const;
  std::string removal() const;
};

// How the hook is wired into Claude Code, as seen from the current project.
class Wiring {
 public:
  // Also takes on the keys that the settings' `env` gives to the hook.
  Wiring();

  const Places& places() const { return places_; }
  const std::string& project() const { return project_; }
  const std::vector<SettingsFile>& files() const { return files_; }
  // Those that run. When none does, those that are switched off.
  const std::vector<Hookup>& hookups() const { return hookups_; }

  // The command and its arguments, with the variables that Claude Code or its shell would fill in.
  std::vector<std::string> words_of(const Registration& registration) const;
  // The user's config under the registered flags.
  Config config_of(const Registration& registration) const;
  Config config_in_force() const;

  // For people: from ~, and safe on a terminal.
  std::string shown(std::string_view path) const;

 private:
  void adopt_keys() const;

  Places places_ = Places::from_environment();
  std::string project_;
  std::vector<SettingsFile> files_;
  std::vector<Hookup> hookups_;
};

// CLAUDE_PROJECT_DIR, else the git root, else the working folder.
std::string current_project();

// This program, by a name that outlives an upgrade: the link that a package manager keeps, not its versioned target.
std::string stable_own_path();

}  // namespace riskgate
