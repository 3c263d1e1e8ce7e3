#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "agents/setup.h"

// A JSON file that lists an agent's hooks under `hooks.EVENT`, and our entry in it.
namespace riskgate {

struct HookFile {
  std::string_view event;
  bool has_groups = true;  // The list holds matchers, each with `hooks` of its own. Otherwise it holds the handlers.
  bool allows_comments = false;
  bool has_version = false;  // A new file must say "version": 1.
  // The list's element for a registration.
  Json (*entry_of)(const Registration& registration);
  std::vector<Registration> (*registrations_in)(const Json& settings);
  // Throws Error, with the place, for a mistake of any kind. Null where only the way to the list is checked.
  Json (*parse_strictly)(std::string_view text, std::string_view path) = nullptr;

  // Throws Error, with the place, when the agent could not use the file. A blank one is an empty object.
  Json parse(std::string_view text, std::string_view path) const;
  // Adds the file and our entries in it, if it exists and the setup does not have it yet.
  void read_into(HookSetup& setup, SettingsScope scope, const std::string& path) const;
  // As Agent::change_settings. Every byte outside our entry stays.
  SettingsChange change(const std::string& path, const std::optional<Registration>& wanted,
                        const std::string& state_folder, bool dry_run) const;
};

// Makes the file what the change says, in one step. Throws Error, and then has touched nothing.
void write_settings(const std::string& path, const SettingsChange& change);

// A JSON file that may have comments. Null when it is absent or cannot be read.
Json settings_if_readable(const std::string& path);

}  // namespace riskgate
