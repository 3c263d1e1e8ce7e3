#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.h"
#include "claude/payload.h"

// Claude Code's settings files, and our entry in them.
namespace riskgate {

constexpr int k_hook_timeout_seconds = 10;
constexpr std::size_t k_settings_limit = 16U << 20;

// A hook entry that runs riskgate.
struct Registration {
  std::string command;
  std::vector<std::string> arguments;
  std::string matcher{k_judged_tools_matcher};
  std::optional<double> timeout_seconds = k_hook_timeout_seconds;
  bool through_shell = false;
  bool asynchronous = false;  // Claude Code would not wait for the decision.
  bool filtered = false;      // An `if` keeps some calls from it.

  bool operator==(const Registration&) const = default;
  // Of a repeated flag, the last.
  std::optional<std::string> flag(std::string_view name) const;
  // The tools that we judge and that the matcher leaves out.
  std::vector<std::string_view> missed_tools() const;
};

// The element of hooks.PreToolUse that holds it.
Json to_json(const Registration& registration);
// Nothing when the handler runs another program. `own_path` counts as riskgate whatever its name.
std::optional<Registration> registration_in(const Json& handler, std::string_view own_path);
std::vector<Registration> registrations_in(const Json& settings, std::string_view own_path);

// Throws Error, with the place, when Claude Code would ignore the whole file. A blank file is an empty object.
Json parse_settings(std::string_view text, std::string_view path);

enum class SettingsScope : std::uint8_t { user, project, local, managed };

struct SettingsFile {
  SettingsScope scope = SettingsScope::user;
  std::string path;
  Json content;
  std::string mistake;       // Why Claude Code ignores it, or some of a managed one, if it does.
  bool from_server = false;  // Managed by an organisation's server, rather than on this machine.
};

// $CLAUDE_CONFIG_DIR, else ~/.claude. Throws Error when neither is known.
std::string claude_folder();
std::string settings_path(SettingsScope scope, std::string_view project);
// The files that apply to the project, weakest first. Several can be managed.
std::vector<SettingsFile> read_all_settings(std::string_view project);

struct Plugin {
  std::string id;      // "riskgate@riskgate"
  std::string folder;  // Empty when it is enabled but not installed.
};
std::optional<Plugin> enabled_plugin(const std::vector<SettingsFile>& files);

}  // namespace riskgate
