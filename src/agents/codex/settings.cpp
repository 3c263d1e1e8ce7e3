#include <fmt/core.h>

#include <algorithm>

#include "agents/codex/codex.h"
#include "agents/common/hook_file.h"
#include "agents/common/registration.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/text.h"
#include "gate/toml_file.h"

namespace riskgate::codex {
namespace {

constexpr std::string_view k_judged_tools[] = {"Bash", "apply_patch", "view_image", "mcp__server__tool"};

std::vector<Registration> registrations_in(const Json& settings) {
  return shell_registrations_in(settings["hooks"]["PreToolUse"], k_judged_tools);
}

constexpr HookFile k_hook_file{.event = "PreToolUse", .entry_of = entry_of, .registrations_in = registrations_in};

std::string config_beside(const std::string& hooks_path) { return Path(hooks_path).parent() / "config.toml"; }

// The project's config beats the user's.
std::optional<HookSwitch> feature_switch(const std::string& project) {
  for (const SettingsScope scope : {SettingsScope::project, SettingsScope::user}) {
    const std::string path = config_beside(settings_path(scope, project));
    const Json config = toml_if_readable(path);
    const Json& hooks = config["features"]["hooks"];
    if (hooks.is_bool()) return hooks.is_true() ? std::nullopt : std::optional(HookSwitch{path, "features.hooks"});
  }
  return std::nullopt;
}

// What Codex 0.177.3 stores when a hook is trusted: the digest of its entry, with the defaults and with sorted keys.
std::string digest_for_review(const Json& group, const Json& handler) {
  constexpr int k_usual_timeout = 600;
  Json hook = Json::Object{{"async", handler["async"].is_true()}, {"command", handler["command"]}};
  if (handler["statusMessage"].is_string()) hook.set("statusMessage", handler["statusMessage"]);
  hook.set("timeout", handler["timeout"].is_number() ? handler["timeout"] : Json(k_usual_timeout));
  hook.set("type", "command");
  Json entry = Json::Object{{"event_name", "pre_tool_use"}};
  entry.set("hooks", Json::Array()).push(std::move(hook));
  if (group["matcher"].is_string()) entry.set("matcher", group["matcher"]);
  return "sha256:" + sha256(entry.dump());
}

// What the user's config and each of their profiles, NAME.config.toml, say of one hook.
std::vector<Json> reviews_of(const SettingsFile& file, std::size_t group, std::size_t handler) {
  std::vector<Json> reviews;
  for (const std::string& name : list_folder(codex_folder())) {
    if (name != "config.toml" && !name.ends_with(".config.toml")) continue;
    const Json config = toml_if_readable(Path(codex_folder()) / name);
    const std::string place = fmt::format(":pre_tool_use:{}:{}", group, handler);
    for (const auto& [key, review] : config["hooks"]["state"].members()) {
      if (key.ends_with(place) && same_file(key.substr(0, key.size() - place.size()), file.path))
        reviews.push_back(review);
    }
  }
  return reviews;
}

Diagnosis review_diagnosis(const std::vector<Json>& reviews, const std::string& digest, const std::string& shown) {
  const auto fits = [&](const Json& review) { return review["trusted_hash"].text() == digest; };
  const auto disables = [](const Json& review) { return review["enabled"] == Json(false); };
  if (std::any_of(reviews.begin(), reviews.end(), disables)) {
    return Diagnosis::problem("review", fmt::format("the hook in {} is turned off", shown),
                              "start codex, and turn it on under /hooks");
  }
  if (std::any_of(reviews.begin(), reviews.end(), fits)) return Diagnosis::fine("review", "you have trusted the hook");
  const std::string_view state = reviews.empty() ? "has not been reviewed" : "has changed since its review";
  return Diagnosis::problem("review", fmt::format("the hook in {} {}, so it is skipped", shown, state),
                            "start codex, and trust it in the review that it offers");
}

}  // namespace

std::string codex_folder() { return agent_folder(k_agent.folder_variable, k_agent.usual_folder); }

std::string settings_path(SettingsScope scope, std::string_view project) {
  return scope == SettingsScope::user ? Path(codex_folder()) / "hooks.json" : Path(project) / k_project_settings[0];
}

SettingsChange change_settings(const std::string& path, const std::optional<Registration>& wanted,
                               const std::string& state_folder, bool dry_run) {
  return k_hook_file.change(path, wanted, state_folder, dry_run);
}

Json entry_of(const Registration& registration) {
  return group_of(registration.matcher, Json::Object{{"type", "command"},
                                                     {"command", line_for_shell(registration)},
                                                     {"timeout", registration.timeout_seconds}});
}

HookSetup read_setup(const std::string& project, const std::string& home) {
  HookSetup setup{home};
  for (const SettingsScope scope : {SettingsScope::user, SettingsScope::project}) {
    k_hook_file.read_into(setup, scope, settings_path(scope, project));
  }
  check_agent_flags(setup, k_agent.id);
  for (Hookup& hookup : setup.hookups) hookup.switched_off = feature_switch(project);
  return setup;
}

void examine_review(const HookSetup& setup, bool /*relies_on_asks*/, std::vector<Diagnosis>& found) {
  for (const SettingsFile& file : setup.files) {
    const Json::Array& groups = file.content["hooks"]["PreToolUse"].items();
    for (std::size_t group = 0; group < groups.size(); ++group) {
      const Json::Array& handlers = groups[group]["hooks"].items();
      for (std::size_t handler = 0; handler < handlers.size(); ++handler) {
        if (!registration_in(handlers[handler])) continue;
        found.push_back(review_diagnosis(reviews_of(file, group, handler),
                                         digest_for_review(groups[group], handlers[handler]), setup.shown(file.path)));
      }
    }
  }
}

}  // namespace riskgate::codex
