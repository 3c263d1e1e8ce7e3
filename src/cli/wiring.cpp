#include "cli/wiring.h"

#include <algorithm>

#include "base/error.h"
#include "base/files.h"
#include "base/process.h"
#include "base/text.h"
#include "base/unicode.h"
#include "cli/chosen_config.h"
#include "cli/terminal.h"
#include "secrets/secrets.h"

namespace riskgate {
namespace {

Arguments hook_arguments(std::vector<std::string> words) {
  if (words.empty() || words.front() != "hook") words.insert(words.begin(), "hook");
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return {*find_command("hook"), {pointers.data(), words.size()}};
}

}  // namespace

std::string Hookup::reinstall(std::string_view dropped) const {
  if (by_plugin) return "claude plugin install " + shell_word(source);
  if (scope == SettingsScope::local || scope == SettingsScope::managed) return "edit the entry in " + source;
  std::string command = scope == SettingsScope::project ? "riskgate install --project" : "riskgate install";
  const Arguments arguments = hook_arguments(registration.arguments);
  for (const Flag& flag : find_command("hook")->flags) {
    const std::optional<std::string> value = arguments.value(flag.name);
    if (!value || flag.name == dropped) continue;
    command += fmt::format(" --{} {}", flag.name, shell_word(replace_all(*value, "${CLAUDE_PROJECT_DIR}", ".")));
  }
  return command;
}

std::string Hookup::removal() const {
  if (by_plugin) return "claude plugin uninstall " + shell_word(source);
  if (scope == SettingsScope::user) return "riskgate uninstall";
  return scope == SettingsScope::project ? "riskgate uninstall --project" : "delete the entry from " + source;
}

Wiring::Wiring() : project_(current_project()), files_(read_all_settings(project_)) {
  for (const SettingsFile& file : files_) {
    for (Registration& registration : registrations_in(file.content, stable_own_path())) {
      hookups_.push_back({std::move(registration), file.scope, file.path});
    }
  }
  if (const std::optional<Plugin> plugin = enabled_plugin(files_)) {
    const std::string launcher = plugin->folder.empty() ? "" : join_path(plugin->folder, "launch");
    hookups_.push_back({{.command = launcher, .arguments = {"hook"}}, SettingsScope::user, plugin->id, true});
  }
  for (Hookup& hookup : hookups_) hookup.switched_off = switch_against(hookup.source, files_);
  const auto is_off = [](const Hookup& hookup) { return hookup.switched_off.has_value(); };
  if (!std::all_of(hookups_.begin(), hookups_.end(), is_off)) std::erase_if(hookups_, is_off);
  adopt_keys();
}

// Only keys: any other variable of a project's choosing could redirect what we run. A project's key is then ignored, as
// it is by the hook.
void Wiring::adopt_keys() const {
  const std::string chosen = load_config(places_).model.api_key_env;
  for (const SettingsFile& file : files_) {
    for (const auto& [name, value] : file.content["env"].members()) {
      if (name == chosen || (name.ends_with("_KEY") && names_secret(name)))
        set_environment_variable(name.c_str(), value.text());
    }
  }
}

std::vector<std::string> Wiring::words_of(const Registration& registration) const {
  std::vector<std::string> words = registration.arguments;
  words.insert(words.begin(), registration.command);
  for (std::string& word : words) {
    word = replace_all(word, "${CLAUDE_PROJECT_DIR}", project_);
    if (!registration.through_shell) continue;
    word = replace_all(expand_home(word, places_.home), "$CLAUDE_PROJECT_DIR", project_);
    word = replace_all(replace_all(word, "${HOME}", places_.home), "$HOME", places_.home);
  }
  return words;
}

Config Wiring::config_of(const Registration& registration) const {
  const std::vector<std::string> words = words_of(registration);
  return config_with_flags(hook_arguments({words.begin() + 1, words.end()}), places_);
}

Config Wiring::config_in_force() const {
  return config_of(hookups_.empty() ? Registration() : hookups_.front().registration);
}

std::string Wiring::shown(std::string_view path) const { return printable(abbreviate_home(path, places_.home)); }

std::string current_project() {
  if (std::optional<std::string> named = environment_variable("CLAUDE_PROJECT_DIR")) return std::move(*named);
  const std::optional<std::string> here = real_path(".");
  if (!here) fail("the working folder no longer exists; change to one that does");
  return project_of(*here);
}

std::string stable_own_path() {
  const std::string own = own_executable();
  std::vector<std::string> names = find_on_path("riskgate");
  // A shell sets _ to the path by which it started us.
  if (const auto typed = environment_variable("_"); typed && typed->starts_with('/')) names.push_back(*typed);
  const auto found = std::find_if(names.begin(), names.end(), [&](const auto& name) { return real_path(name) == own; });
  return found == names.end() ? own : *found;
}

}  // namespace riskgate
