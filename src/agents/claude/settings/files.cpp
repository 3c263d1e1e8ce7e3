#include "base/files.h"

#include <algorithm>
#include "agents/claude/claude.h"
#include "agents/claude/payload.h"
#include "agents/claude/settings/settings.h"
#include "agents/common/registration.h"
#include "base/error.h"
#include "base/os/process.h"

namespace riskgate::claude {
namespace {

constexpr std::string_view k_managed_settings = k_on_windows ? "C:/Program Files/ClaudeCode/managed-settings.json"
                                                : k_on_macos
                                                    ? "/Library/Application Support/ClaudeCode/managed-settings.json"
                                                    : "/etc/claude-code/managed-settings.json";

// A mistake voids any other file whole. Of a managed one, the rest still counts.
Json parse_managed_settings(const std::string& text, SettingsFile& file) {
  try {
    return parse_settings(text, file.path);
  } catch (const Error& error) {
    file.mistake = error.what();
    return try_parse_json(text).value_or(Json());
  }
}

// `file` has its scope. Its path is the usual one for that, unless it has another.
std::optional<SettingsFile> read_settings(SettingsFile file, std::string_view project) {
  try {
    if (file.path.empty()) file.path = settings_path(file.scope, project);
    const std::optional<std::string> text = read_file_if_present(file.path, k_settings_limit);
    if (!text) return std::nullopt;
    const bool managed = file.scope == SettingsScope::managed;
    file.content = managed ? parse_managed_settings(*text, file) : parse_settings(*text, file.path);
  } catch (const Error& error) {
    file.mistake = error.what();
  }
  return file;
}

void add_drop_ins(std::vector<SettingsFile>& files) {
  const std::string folder = Path(k_managed_settings).parent() / "managed-settings.d";
  for (const std::string& name : list_folder(folder)) {
    const std::string path = Path(folder) / name;
    if (name.starts_with('.') || !name.ends_with(".json") || is_folder(path)) continue;
    if (auto file = read_settings({.scope = SettingsScope::managed, .path = path}, ""))
      files.push_back(std::move(*file));
  }
}

// Claude Code keeps a copy of what an organisation's server last sent, which is {} when that was nothing.
void add_server_settings(std::vector<SettingsFile>& files) try {
  const std::string path = Path(claude_folder()) / "remote-settings.json";
  auto file = read_settings({.scope = SettingsScope::managed, .path = path, .from_server = true}, "");
  if (file && !file->content.members().empty()) files.push_back(std::move(*file));
} catch (const Error&) {
  // There is no such folder, as the user's own file has already said.
}

// The plugin of a checkout has a script that looks for the binary. The packed ones bring it.
std::string launcher_in(Path plugin) {
  for (const std::string_view name : {"riskgate", "riskgate.exe"}) {
    if (path_exists(plugin / name)) return plugin / name;
  }
  return plugin / "launch";
}

// Empty when the plugin is not installed.
std::string plugin_launcher(std::string_view id) {
  const std::string path = Path(claude_folder()) / "plugins/installed_plugins.json";
  const Json installed = try_parse_json(read_file_if_present(path).value_or("")).value_or(Json());
  for (const Json& copy : installed["plugins"][id].items()) {
    if (is_folder(copy["installPath"].text())) return launcher_in(copy["installPath"].text());
  }
  return "";
}

std::optional<Hookup> enabled_plugin(const std::vector<SettingsFile>& files) {
  Json switches;
  for (const SettingsFile& file : files) {
    for (const auto& [id, enabled] : file.content["enabledPlugins"].members()) switches.set(id, enabled);
  }
  for (const auto& [id, enabled] : switches.members()) {
    const bool is_ours = id.starts_with("riskgate@") || id.starts_with("riskgate-windows@");
    if (!is_ours || !enabled.is_true()) continue;
    return Hookup{{plugin_launcher(id), {"hook"}, std::string(k_judged_tools_matcher)}, SettingsScope::user, id, true};
  }
  return std::nullopt;
}

std::vector<SettingsFile> read_all_settings(std::string_view project) {
  std::vector<SettingsFile> files;
  for (const SettingsScope scope :
       {SettingsScope::user, SettingsScope::project, SettingsScope::local, SettingsScope::managed}) {
    std::optional<SettingsFile> file = read_settings({.scope = scope}, project);
    // In the home folder, the project's file is the user's.
    if (file && (files.empty() || real_path(file->path) != real_path(files.front().path))) {
      files.push_back(std::move(*file));
    }
  }
  add_drop_ins(files);
  add_server_settings(files);
  return files;
}

}  // namespace

std::string claude_folder() { return agent_folder(k_agent.folder_variable, k_agent.usual_folder); }

std::string settings_path(SettingsScope scope, std::string_view project) {
  if (scope == SettingsScope::managed) return std::string(k_managed_settings);
  if (scope == SettingsScope::user) return Path(claude_folder()) / "settings.json";
  return Path(project) / (k_project_settings[scope == SettingsScope::local ? 0 : 1]);
}

std::optional<SettingsScope> outdated_scope(const std::string& project) {
  // Any other matcher is its user's own choice.
  constexpr std::string_view k_first_matcher =
      "^(Bash|Monitor|PowerShell|Write|Edit|MultiEdit|NotebookEdit|Read|Grep|mcp__.*)$";
  for (const SettingsScope scope : {SettingsScope::user, SettingsScope::project}) {
    const std::optional<SettingsFile> file = read_settings({.scope = scope}, project);
    for (const Registration& registration : file ? registrations_in(file->content) : std::vector<Registration>()) {
      if (registration.matcher == k_first_matcher) return scope;
    }
  }
  return std::nullopt;
}

HookSetup read_setup(const std::string& project, const std::string& home) {
  HookSetup setup{home, read_all_settings(project)};
  std::vector<Hookup>& hookups = setup.hookups;
  for (const SettingsFile& file : setup.files) {
    for (Registration& registration : registrations_in(file.content)) {
      hookups.push_back({std::move(registration), file.scope, file.path});
    }
  }
  if (std::optional<Hookup> plugin = enabled_plugin(setup.files)) hookups.push_back(std::move(*plugin));
  for (Hookup& hookup : hookups) hookup.switched_off = switch_against(hookup.source, setup.files);
  drop_switched_off(setup);
  return setup;
}

}  // namespace riskgate::claude
