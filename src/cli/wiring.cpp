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

}  // namespace

std::string project_placeholder() { return fmt::format("${{{}}}", default_agent().project_variable); }

std::string command_to_reinstall(const Hookup& hookup, std::string_view dropped) {
  if (hookup.by_plugin) return fmt::format("{} plugin install {}", default_agent().program, shell_word(hookup.source));
  if (hookup.scope == SettingsScope::local || hookup.scope == SettingsScope::managed)
    return "edit the entry in " + hookup.source;
  std::string command = own_command(hookup.scope == SettingsScope::project ? "install --project" : "install");
  const Arguments arguments = hook_arguments(hookup.registration.arguments);
  for (const Flag& flag : find_command("hook")->flags) {
    const std::optional<std::string> value = arguments.value(flag.name);
    if (!value || flag.name == dropped) continue;
    command += fmt::format(" --{} {}", flag.name, shell_word(replace_all(*value, project_placeholder(), ".")));
  }
  return command;
}

std::string command_to_remove(const Hookup& hookup) {
  if (hookup.by_plugin)
    return fmt::format("{} plugin uninstall {}", default_agent().program, shell_word(hookup.source));
  if (hookup.scope == SettingsScope::user) return own_command("uninstall");
  return hookup.scope == SettingsScope::project ? own_command("uninstall --project")
                                                : "delete the entry from " + hookup.source;
}

// Only keys: any other variable of a project's choosing could redirect what we run. A project's key is then ignored, as
// it is by the hook.
Wiring::Wiring() {
  const std::string chosen = load_config(places_).model.api_key_env;
  for (const SettingsFile& file : setup_.files) {
    for (const auto& [name, value] : file.content[agent().variables_key].members()) {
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
    word = replace_all(expand_home(word, places_.home), fmt::format("${}", agent().project_variable), project_);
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

}  // namespace riskgate
