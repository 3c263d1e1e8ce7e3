#include <algorithm>

#include "agents/common/hook_file.h"
#include "agents/common/registration.h"
#include "agents/environment.h"
#include "agents/gemini/gemini.h"
#include "base/os/process.h"
#include "base/path.h"

namespace riskgate::gemini {
namespace {

constexpr double k_ms_in_second = 1000;
constexpr std::string_view k_hook_name = "riskgate";
constexpr std::string_view k_judged_tools[] = {"run_shell_command", "write_file", "replace",        "read_file",
                                               "grep_search",       "web_fetch",  "mcp_server_tool"};

std::vector<Registration> registrations_in(const Json& settings) {
  std::vector<Registration> found = shell_registrations_in(settings["hooks"]["BeforeTool"], k_judged_tools);
  for (Registration& registration : found) {
    if (registration.timeout_seconds) *registration.timeout_seconds /= k_ms_in_second;
  }
  return found;
}

constexpr HookFile k_hook_file{
    .event = "BeforeTool", .allows_comments = true, .entry_of = entry_of, .registrations_in = registrations_in};

// The lists of disabled hooks add up. Of `enabled`, the later file's counts.
std::optional<HookSwitch> switch_in(const std::vector<SettingsFile>& files) {
  std::optional<HookSwitch> found;
  for (const SettingsFile& file : files) {
    const Json& config = file.content["hooksConfig"];
    const Json::Array& disabled = config["disabled"].items();
    if (std::find(disabled.begin(), disabled.end(), Json(k_hook_name)) != disabled.end())
      return HookSwitch{file.path, "hooksConfig.disabled"};
    if (config["enabled"].is_true()) found.reset();
    if (config["enabled"] == Json(false)) found = HookSwitch{file.path, "hooksConfig.enabled"};
  }
  return found;
}

// The rule with the longest path counts.
bool is_trusted(const std::string& folder) {
  const Json rules = settings_if_readable(Path(gemini_folder()) / "trustedFolders.json");
  const Json::Member* chosen = nullptr;
  for (const Json::Member& rule : rules.members()) {
    const Path reach = rule.value.text() == "TRUST_PARENT" ? Path(rule.key).parent() : Path(rule.key);
    if (Path(folder).is_within(reach) && (chosen == nullptr || rule.key.size() > chosen->key.size())) chosen = &rule;
  }
  return chosen != nullptr && chosen->value.text().starts_with("TRUST_");
}

}  // namespace

// Its variable stands for the home folder.
std::string gemini_folder() { return Path(agent_folder("GEMINI_CLI_HOME", "")) / k_agent.usual_folder; }

std::string settings_path(SettingsScope scope, std::string_view project) {
  return scope == SettingsScope::user ? Path(gemini_folder()) / "settings.json" : Path(project) / k_project_settings[0];
}

SettingsChange change_settings(const std::string& path, const std::optional<Registration>& wanted,
                               const std::string& state_folder, bool dry_run) {
  return k_hook_file.change(path, wanted, state_folder, dry_run);
}

Json entry_of(const Registration& registration) {
  const double timeout = registration.timeout_seconds.value_or(k_hook_timeout_seconds) * k_ms_in_second;
  return group_of(
      registration.matcher,
      Json::Object{
          {"name", k_hook_name}, {"type", "command"}, {"command", line_for_shell(registration)}, {"timeout", timeout}});
}

HookSetup read_setup(const std::string& project, const std::string& home) {
  HookSetup setup{home};
  for (const SettingsScope scope : {SettingsScope::user, SettingsScope::project}) {
    k_hook_file.read_into(setup, scope, settings_path(scope, project));
  }
  check_agent_flags(setup, k_agent.id);
  for (Hookup& hookup : setup.hookups) hookup.switched_off = switch_in(setup.files);
  return setup;
}

void examine_folder_trust(const HookSetup& setup, bool /*relies_on_asks*/, std::vector<Diagnosis>& found) {
  const auto trusts_all = [](const SettingsFile& file) {
    return file.scope == SettingsScope::user && file.content["security"]["folderTrust"]["enabled"] == Json(false);
  };
  const std::string project = current_project();
  if (std::any_of(setup.files.begin(), setup.files.end(), trusts_all) || is_trusted(project) ||
      environment_variable("GEMINI_CLI_TRUST_WORKSPACE") == "true") {
    return;
  }
  found.push_back(Diagnosis::warning("review", setup.shown(project) + " is not a trusted folder, so no hook runs there",
                                     "if you work there with gemini, trust the folder when it asks"));
}

}  // namespace riskgate::gemini
