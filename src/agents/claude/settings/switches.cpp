
#include <algorithm>

#include "agents/claude/settings/settings.h"
#include "base/os/process.h"
#include "base/text.h"

// The managed files merge in their order: a later value replaces an earlier one, and two lists add up. A lock that has
// a value of the wrong type is on. All this is as Claude Code 2.1.358 behaves.
namespace riskgate::claude {
namespace {

using SettingsFiles = std::vector<const SettingsFile*>;

template <typename Test>
SettingsFiles files_where(const std::vector<SettingsFile>& files, Test test) {
  SettingsFiles chosen;
  for (const SettingsFile& file : files) {
    if (test(file)) chosen.push_back(&file);
  }
  return chosen;
}

HookSwitch switch_in(const SettingsFile& file, std::string_view setting) {
  return {file.path, std::string(setting), file.scope == SettingsScope::managed};
}

std::optional<HookSwitch> all_hooks_disabled(const SettingsFiles& files) {
  constexpr std::string_view k_key = "disableAllHooks";
  std::optional<HookSwitch> found;
  for (const SettingsFile* file : files) {
    const Json& value = file->content[k_key];
    if (value.is_bool()) found = value.is_true() ? std::optional(switch_in(*file, k_key)) : std::nullopt;
  }
  return found;
}

bool locks_hooks(const Json& value) {
  if (value.is_bool()) return value.is_true();
  if (!value.is_array()) return value.text() != "false";
  return std::find(value.items().begin(), value.items().end(), Json("hooks")) != value.items().end();
}

std::optional<HookSwitch> lock_on(std::string_view key, const SettingsFiles& managed) {
  std::optional<HookSwitch> found;
  bool was_list = false;
  for (const SettingsFile* file : managed) {
    const Json& value = file->content[key];
    if (value.is_null()) continue;
    if (!was_list || !value.is_array()) found.reset();
    if (locks_hooks(value)) found = switch_in(*file, key);
    was_list = value.is_array();
  }
  return found;
}

bool forces_plugin(const std::string& id, const SettingsFiles& managed) {
  return std::any_of(managed.begin(), managed.end(),
                     [&id](const SettingsFile* file) { return file->content["enabledPlugins"][id].is_true(); });
}

// `owner` is the file that holds the hook, and null for a plugin.
std::optional<HookSwitch> policy_against(const std::string& source, const SettingsFile* owner,
                                         const SettingsFiles& managed) {
  if (std::optional<HookSwitch> disabled = all_hooks_disabled(managed)) return disabled;
  if (owner != nullptr ? owner->scope == SettingsScope::managed : forces_plugin(source, managed)) return std::nullopt;
  if (std::optional<HookSwitch> lock = lock_on("allowManagedHooksOnly", managed)) return lock;
  return owner != nullptr ? lock_on("strictPluginOnlyCustomization", managed) : std::nullopt;
}

// These stand for --bare and --safe-mode. A project's settings cannot set them.
std::optional<HookSwitch> variable_against(const std::vector<SettingsFile>& files) {
  for (const char* name : {"CLAUDE_CODE_SIMPLE", "CLAUDE_CODE_SAFE_MODE"}) {
    std::string value = environment_variable(name).value_or("");
    HookSwitch found{.setting = name};
    for (const SettingsFile& file : files) {
      const Json& set = file.content["env"][name];
      if (set.is_null() || file.scope == SettingsScope::project || file.scope == SettingsScope::local) continue;
      value = set.is_string() ? set.text() : set.dump();
      found = switch_in(file, name);
    }
    if (is_one_of(to_lower(trim(value)), {"1", "true", "yes", "on"})) return found;
  }
  return std::nullopt;
}

}  // namespace

std::optional<HookSwitch> switch_against(const std::string& source, const std::vector<SettingsFile>& files) {
  const SettingsFiles owners = files_where(files, [&source](const SettingsFile& file) { return file.path == source; });
  const SettingsFile* owner = owners.empty() ? nullptr : owners.front();
  const SettingsFiles server = files_where(files, [](const SettingsFile& file) { return file.from_server; });
  const SettingsFiles machine = files_where(
      files, [](const SettingsFile& file) { return file.scope == SettingsScope::managed && !file.from_server; });

  // Which of the two is in force depends on the login, which we cannot see. So a hook must pass both.
  for (const SettingsFiles& managed : {server, machine}) {
    if (std::optional<HookSwitch> found = policy_against(source, owner, managed)) return found;
  }
  if (owner != nullptr && owner->scope == SettingsScope::managed) {
    const bool replaced =
        !owner->from_server && !server.empty() && server.front()->content["managedSourcesBehavior"].text() != "merge";
    return replaced ? std::optional(switch_in(*server.front(), "")) : std::nullopt;
  }
  const SettingsFiles all = files_where(files, [](const SettingsFile&) { return true; });
  if (std::optional<HookSwitch> disabled = all_hooks_disabled(all)) return disabled;
  return variable_against(files);
}

}  // namespace riskgate::claude
