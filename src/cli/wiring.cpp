#include "cli/wiring.h"

#include "base/error.h"
#include "base/os/process.h"
#include "base/text.h"
#include "cli/chosen_config.h"
#include "cli/terminal.h"
#include "gate/own_command.h"
#include "secrets/secrets.h"

namespace riskgate {
namespace {

Arguments hook_arguments(std::vector<std::string> words) {
  if (words.empty() || words.front() != "hook") words.insert(words.begin(), "hook");
  return {*find_command("hook"), std::move(words)};
}

HookSetup setup_of(const Agent& agent, const std::string& project, const std::string& home) try {
  return agent.read_setup(project, home);
} catch (const Error&) {
  return {home};  // There is no home folder, and so no settings.
}

}  // namespace

std::string Wiring::project_placeholder() const {
  if (agent_ != &default_agent()) return std::string(k_project_placeholder);
  return fmt::format("${{{}}}", agent().project_variable);
}

std::string Wiring::command_for_agent(std::string_view name, SettingsScope scope) const {
  std::string command = own_command(name);
  if (agent_ != &default_agent()) command += fmt::format(" --agent {}", agent().id);
  return scope == SettingsScope::project ? command + " --project" : command;
}

std::string Wiring::command_to_reinstall(const Hookup& hookup, std::string_view dropped) const {
  if (hookup.by_plugin) return fmt::format("{} plugin install {}", agent().program, shell_word(hookup.source));
  if (hookup.scope == SettingsScope::local || hookup.scope == SettingsScope::managed)
    return "edit the entry in " + hookup.source;
  std::string command = command_for_agent("install", hookup.scope);
  const Arguments arguments = hook_arguments(hookup.registration.arguments);
  for (const Flag& flag : find_command("hook")->flags) {
    const std::optional<std::string> value = arguments.value(flag.name);
    if (!value || is_one_of(flag.name, {dropped, k_agent_flag.name})) continue;
    command += fmt::format(" --{} {}", flag.name, shell_word(replace_all(*value, project_placeholder(), ".")));
  }
  return command;
}

std::string Wiring::command_to_remove(const Hookup& hookup) const {
  if (hookup.by_plugin) return fmt::format("{} plugin uninstall {}", agent().program, shell_word(hookup.source));
  const bool is_ours_to_change = hookup.scope == SettingsScope::user || hookup.scope == SettingsScope::project;
  return is_ours_to_change ? command_for_agent("uninstall", hookup.scope) : "delete the entry from " + hookup.source;
}

// Only keys: any other variable of a project's choosing could redirect what we run. A project's key is then ignored, as
// it is by the hook.
Wiring::Wiring(const Agent& agent) : agent_(&agent), setup_(setup_of(agent, project_, places_.home)) {
  if (agent.variables_key.empty()) return;
  const std::string chosen = load_config(places_).model.api_key_env;
  for (const SettingsFile& file : setup_.files) {
    for (const auto& [name, value] : file.content[agent.variables_key].members()) {
      if (name == chosen || (name.ends_with("_KEY") && names_secret(name)))
        set_environment_variable(name.c_str(), value.text());
    }
  }
}

std::vector<std::string> Wiring::words_of(const Registration& registration) const {
  std::vector<std::string> words = registration.arguments;
  words.insert(words.begin(), registration.command);
  for (std::string& word : words) {
    word = replace_all(word, project_placeholder(), project_);
    if (!registration.through_shell) continue;
    word = expand_home(word, places_.home);
    if (*agent().project_variable != '\0')
      word = replace_all(word, fmt::format("${}", agent().project_variable), project_);
    word = replace_all(replace_all(word, "${HOME}", places_.home), "$HOME", places_.home);
  }
  return words;
}

Config Wiring::config_of(const Registration& registration) const {
  const std::vector<std::string> words = words_of(registration);
  return config_with_flags(hook_arguments({words.begin() + 1, words.end()}), places_);
}

Config Wiring::config_in_force() const {
  return config_of(hookups().empty() ? Registration() : hookups().front().registration);
}

std::vector<Wiring> all_wirings() {
  std::vector<Wiring> wirings;
  for (const Agent* agent : all_agents()) wirings.emplace_back(*agent);
  return wirings;
}

std::vector<Wiring> wirings_in_use() {
  std::vector<Wiring> wirings = all_wirings();
  std::erase_if(wirings, [](const Wiring& wiring) { return wiring.hookups().empty(); });
  if (wirings.empty()) wirings.emplace_back(default_agent());
  return wirings;
}

}  // namespace riskgate
