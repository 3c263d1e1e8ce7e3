// The plugin is a file of our own, with the registration as JSON on one of its lines.
#include "agents/common/hook_file.h"
#include "agents/common/registration.h"
#include "agents/opencode/opencode.h"
#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "embedded/opencode_plugin.h"

namespace riskgate::opencode {
namespace {

constexpr std::string_view k_entry_start = "const HOOK = ";

std::string plugin_for(const Registration& registration) {
  return replace_all(embedded::k_opencode_plugin, fmt::format("{}{{}}", k_entry_start),
                     fmt::format("{}{}", k_entry_start, entry_of(registration).dump()));
}

std::optional<Registration> registration_in_plugin(std::string_view text) {
  for (std::string_view line : split_lines(text)) {
    if (!consume_prefix(line, k_entry_start)) continue;
    std::optional<Registration> found =
        registration_in(try_parse_json(line.substr(0, line.rfind(';'))).value_or(Json()));
    // Git may have given a project's file other line endings.
    if (found && replace_all(without_bom(text), "\r\n", "\n") != plugin_for(*found))
      found->faults.emplace_back("has been edited, or is that of another version of riskgate");
    return found;
  }
  return std::nullopt;
}

void read_plugin_into(HookSetup& setup, SettingsFile file) {
  try {
    const std::optional<std::string> text = read_file_if_present(file.path, k_settings_limit);
    if (!text) return;
    if (auto registration = registration_in_plugin(*text))
      setup.hookups.push_back({std::move(*registration), file.scope, file.path});
  } catch (const Error& error) {
    file.mistake = error.what();
  }
  setup.files.push_back(std::move(file));
}

}  // namespace

std::string opencode_folder() { return Path(agent_folder("XDG_CONFIG_HOME", ".config")) / "opencode"; }

std::string settings_path(SettingsScope scope, std::string_view project) {
  if (scope == SettingsScope::user) return Path(opencode_folder()) / "plugins/riskgate.js";
  return Path(project) / k_project_settings[0];
}

SettingsChange change_settings(const std::string& path, const std::optional<Registration>& wanted,
                               const std::string& /*state_folder*/, bool dry_run) {
  SettingsChange change{.before = read_file_if_present(path, k_settings_limit)};
  const std::optional<Registration> old = registration_in_plugin(change.before.value_or(""));
  if (change.before && !old) {
    if (wanted) fail("{} is not riskgate's plugin; move it away", path);
    return {change.before, change.before};
  }
  if (wanted) change.after = plugin_for(*wanted);
  if (old && change.changes_file()) change.removed.push_back(*old);
  if (!dry_run && change.changes_file()) write_settings(path, change);
  return change;
}

Json entry_of(const Registration& registration) { return handler_with_args(registration, "command", "timeout"); }

HookSetup read_setup(const std::string& project, const std::string& home) {
  HookSetup setup{home};
  for (const SettingsScope scope : {SettingsScope::user, SettingsScope::project}) {
    read_plugin_into(setup, {scope, settings_path(scope, project)});
  }
  check_agent_flags(setup, k_agent.id);
  return setup;
}

}  // namespace riskgate::opencode
