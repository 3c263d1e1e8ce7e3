#include <algorithm>

#include "agents/common/actions.h"
#include "agents/common/hook_file.h"
#include "agents/common/line_history.h"
#include "agents/common/registration.h"
#include "agents/copilot/copilot.h"
#include "base/error.h"
#include "base/files.h"
#include "base/os/process.h"
#include "gate/places.h"

namespace riskgate::copilot {
namespace {

constexpr std::string_view k_judged_tools[] = {"bash", "powershell", "create",    "edit",           "apply_patch",
                                               "view", "grep",       "web_fetch", "mcp-server-tool"};

bool matcher_takes(std::string_view matcher, std::string_view tool) {
  return regex_takes(fmt::format("^(?:{})$", matcher), tool);
}

std::vector<Registration> registrations_in(const Json& settings) {
  std::vector<Registration> found;
  for (const Json& handler : settings["hooks"]["preToolUse"].items()) {
    std::optional<Registration> registration = registration_in(handler);
    if (!registration) continue;
    registration->matcher = handler["matcher"].text();
    check_matcher(*registration, k_judged_tools, matcher_takes);
    found.push_back(std::move(*registration));
  }
  return found;
}

constexpr HookFile k_hook_file{.event = "preToolUse",
                               .has_groups = false,
                               .has_version = true,
                               .entry_of = entry_of,
                               .registrations_in = registrations_in};

// `source` is the hook's own file, which can turn its hooks off too.
std::optional<HookSwitch> switch_against(const std::string& source, const std::string& project) {
  constexpr const char* k_key = "disableAllHooks";
  for (const std::string& path :
       {source, Path(project) / ".github/copilot/settings.local.json", Path(project) / ".github/copilot/settings.json",
        Path(copilot_folder()) / "settings.json"}) {
    if (settings_if_readable(path)[k_key].is_true()) return HookSwitch{path, k_key};
  }
  return std::nullopt;
}

bool will_judge(const Hookup& hookup) {
  const Registration& entry = hookup.registration;
  const bool can_start =
      Path(entry.command).is_absolute_here() ? can_run(entry.command) : !find_on_path(entry.command).empty();
  return can_start && entry.faults.empty() && !hookup.switched_off;
}

}  // namespace

std::string copilot_folder() { return agent_folder(k_agent.folder_variable, k_agent.usual_folder); }

std::string settings_path(SettingsScope scope, std::string_view project) {
  if (scope == SettingsScope::user) return Path(copilot_folder()) / "hooks/riskgate.json";
  return Path(project) / k_project_settings[0];
}

SettingsChange change_settings(const std::string& path, const std::optional<Registration>& wanted,
                               const std::string& state_folder, bool dry_run) {
  return k_hook_file.change(path, wanted, state_folder, dry_run);
}

Json entry_of(const Registration& registration) { return handler_with_args(registration, "exec", "timeoutSec"); }

HookSetup read_setup(const std::string& project, const std::string& home) {
  HookSetup setup{home};
  for (const SettingsScope scope : {SettingsScope::user, SettingsScope::project}) {
    k_hook_file.read_into(setup, scope, settings_path(scope, project));
  }
  check_agent_flags(setup, k_agent.id);
  for (Hookup& hookup : setup.hookups) hookup.switched_off = switch_against(hookup.source, project);
  drop_switched_off(setup);
  return setup;
}

std::string transcript_of_session(const std::string& session) try {
  return session.empty() ? "" : Path(k_agent.history_folder()) / (session + "/events.jsonl");
} catch (const Error&) {
  return "";  // There is no home folder.
}

bool has_own_hook(const Json& document) try {
  const std::string project = project_of(folder_or_here(document["cwd"]));
  const std::vector<Hookup> hookups = read_setup(project, "").hookups;
  // Copilot loads its hooks when it starts, so one that was registered since does not run yet.
  const std::optional<Timestamp> start = time_of_first_record(transcript_of_session(document["session_id"].text()));
  return std::any_of(hookups.begin(), hookups.end(), [&](const Hookup& hookup) {
    return will_judge(hookup) && (!start || status_of(hookup.source).modified <= *start);
  });
} catch (const Error&) {
  return false;  // There is no home folder.
}

std::vector<std::string> mcp_servers(const std::string& folder) {
  std::vector<std::string> names{"github-mcp-server"};  // It is built in.
  std::vector<std::string> files{Path(folder) / ".mcp.json", Path(folder) / ".github/mcp.json"};
  try {
    files.push_back(Path(copilot_folder()) / "mcp-config.json");
  } catch (const Error&) {
    // Without a home folder there are only the project's.
  }
  for (const std::string& file : files) {
    const Json settings = settings_if_readable(file);
    for (const Json::Member& server : settings["mcpServers"].members()) names.push_back(server.key);
  }
  return names;
}

}  // namespace riskgate::copilot
