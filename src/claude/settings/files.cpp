#include "base/files.h"

#include "base/error.h"
#include "base/process.h"
#include "claude/settings/settings.h"

namespace riskgate {
namespace {

#ifdef __APPLE__
constexpr std::string_view k_managed_settings = "/Library/Application Support/ClaudeCode/managed-settings.json";
#else
constexpr std::string_view k_managed_settings = "/etc/claude-code/managed-settings.json";
#endif

std::optional<SettingsFile> read_settings(SettingsScope scope, std::string_view project) {
  SettingsFile file{.scope = scope};
  try {
    file.path = settings_path(scope, project);
    const std::optional<std::string> text = read_file_if_present(file.path, k_settings_limit);
    if (!text) return std::nullopt;
    file.content = parse_settings(*text, file.path);
  } catch (const Error& error) {
    file.mistake = error.what();
  }
  return file;
}

std::string plugin_folder(std::string_view id) {
  const std::string path = join_path(claude_folder(), "plugins/installed_plugins.json");
  const Json installed = try_parse_json(read_file_if_present(path).value_or("")).value_or(Json());
  for (const Json& copy : installed["plugins"][id].items()) {
    if (is_folder(copy["installPath"].text())) return copy["installPath"].text();
  }
  return "";
}

}  // namespace

std::string claude_folder() {
  if (std::optional<std::string> folder = environment_variable("CLAUDE_CONFIG_DIR")) return std::move(*folder);
  const std::optional<std::string> home = environment_variable("HOME");
  if (!home) fail("cannot find Claude Code's settings: set HOME or CLAUDE_CONFIG_DIR");
  return join_path(*home, ".claude");
}

std::string settings_path(SettingsScope scope, std::string_view project) {
  if (scope == SettingsScope::managed) return std::string(k_managed_settings);
  if (scope == SettingsScope::user) return join_path(claude_folder(), "settings.json");
  return join_path(project, scope == SettingsScope::project ? ".claude/settings.json" : ".claude/settings.local.json");
}

std::vector<SettingsFile> read_all_settings(std::string_view project) {
  std::vector<SettingsFile> files;
  for (const SettingsScope scope :
       {SettingsScope::user, SettingsScope::project, SettingsScope::local, SettingsScope::managed}) {
    std::optional<SettingsFile> file = read_settings(scope, project);
    // In the home folder, the project's file is the user's.
    if (file && (files.empty() || real_path(file->path) != real_path(files.front().path))) {
      files.push_back(std::move(*file));
    }
  }
  return files;
}

const SettingsFile* file_disabling_hooks(const std::vector<SettingsFile>& files) {
  const SettingsFile* disabling = nullptr;
  for (const SettingsFile& file : files) {
    const Json& disabled = file.content["disableAllHooks"];
    if (disabled.is_bool()) disabling = disabled.is_true() ? &file : nullptr;
    if (file.scope != SettingsScope::managed || disabled.is_true()) continue;
    if (!registrations_in(file.content, "").empty()) return nullptr;
    if (file.content["allowManagedHooksOnly"].is_true()) return &file;
  }
  return disabling;
}

std::optional<Plugin> enabled_plugin(const std::vector<SettingsFile>& files) {
  Json switches;
  for (const SettingsFile& file : files) {
    for (const auto& [id, enabled] : file.content["enabledPlugins"].members()) switches.set(id, enabled);
  }
  for (const auto& [id, enabled] : switches.members()) {
    if (id.starts_with("riskgate@") && enabled.is_true()) return Plugin{id, plugin_folder(id)};
  }
  return std::nullopt;
}

}  // namespace riskgate
