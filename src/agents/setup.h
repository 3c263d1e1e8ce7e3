#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/json.h"

// How the hook is wired into an agent, and what doctor finds of that.
namespace riskgate {

constexpr int k_hook_timeout_seconds = 10;
constexpr std::size_t k_settings_limit = 16U << 20;
// In the state folder. It has a receipt for each settings file that `install` has edited.
constexpr std::string_view k_receipts_folder = "installs";

// A hook entry that runs riskgate.
struct Registration {
  std::string command;
  std::vector<std::string> arguments;
  std::string matcher;
  std::optional<double> timeout_seconds = k_hook_timeout_seconds;
  bool through_shell = false;
  std::vector<std::string> faults;  // What keeps calls or asks from getting through, worded to follow "the entry".

  bool operator==(const Registration&) const = default;
  // Of a repeated flag, the last.
  std::optional<std::string> flag(std::string_view name) const;
};

enum class SettingsScope : std::uint8_t { user, project, local, managed };

struct SettingsFile {
  SettingsScope scope = SettingsScope::user;
  std::string path;
  Json content;
  std::string mistake;       // Why the agent ignores it, or some of a managed one, if it does.
  bool from_server = false;  // Managed by an organisation's server, rather than on this machine.
};

// A text is absent where the file is.
struct SettingsChange {
  std::optional<std::string> before;
  std::optional<std::string> after;
  std::vector<Registration> removed;
  Json receipt;  // How to undo it to the byte. It holds none of the settings, which may include keys.

  bool changes_file() const { return before != after; }
};

// What keeps an agent from running a hook that is properly registered.
struct HookSwitch {
  std::string source;   // A settings file. Empty for the environment.
  std::string setting;  // A key or a variable. Empty when the file takes the place of the one with the hook.
  bool managed = false;
};

// One way in which the agent starts the hook.
struct Hookup {
  Registration registration;
  SettingsScope scope = SettingsScope::user;
  std::string source;  // The settings file, or the plugin's id.
  bool by_plugin = false;
  std::optional<HookSwitch> switched_off;

  // A cloned repository may have written it.
  bool from_project() const { return scope == SettingsScope::project || scope == SettingsScope::local; }
};

// As seen from one project.
struct HookSetup {
  std::string home;
  std::vector<SettingsFile> files;  // Weakest first.
  std::vector<Hookup> hookups;      // Those that run. When none does, those that are switched off.

  // For people: from ~, and safe on a terminal.
  std::string shown(std::string_view path) const;
};

// This program, by a name that outlives an upgrade: the link that a package manager keeps, not its versioned target.
std::string stable_own_path();

// One finding of doctor. Its text may hold any character.
struct Diagnosis {
  enum class Status : std::uint8_t { ok, warning, problem };
  Status status = Status::ok;
  std::string subject;  // "hook", "config", "log"...
  std::string message;
  std::string fix;
  bool casts_doubt = false;  // A warning beside which we cannot say that the hook works.
  std::string_view agent;    // Its id, for a finding about one agent.

  static Diagnosis fine(std::string subject, std::string message) {
    return {Status::ok, std::move(subject), std::move(message)};
  }
  static Diagnosis warning(std::string subject, std::string message, std::string fix) {
    return {Status::warning, std::move(subject), std::move(message), std::move(fix)};
  }
  static Diagnosis doubt(std::string subject, std::string message, std::string fix) {
    return {Status::warning, std::move(subject), std::move(message), std::move(fix), true};
  }
  static Diagnosis problem(std::string subject, std::string message, std::string fix) {
    return {Status::problem, std::move(subject), std::move(message), std::move(fix)};
  }
};

}  // namespace riskgate
