// The input as each agent's settings, as a project's env files, and as our own config.
#include "agents/claude/settings/settings.h"

#include "agents/agent.h"
#include "agents/common/hook_file.h"
#include "agents/common/json_text.h"
#include "agents/project_variables.h"
#include "base/error.h"
#include "base/os/process.h"
#include "fuzz/input.h"
#include "gate/command_pattern.h"
#include "gate/config.h"
#include "gate/toml_file.h"
#include "support/files.h"

namespace riskgate::fuzzing {
namespace {

// Adding a member to settings that parse, and removing it again, must each mean just that.
void add_and_remove(std::string_view text) {
  Json settings;
  JsonSpan root;
  try {
    settings = claude::parse_settings(text, "settings.json");
    root = outline_json(text, "settings.json");
  } catch (const Error&) {
    return;
  }
  const Json entry = claude::entry_of(Registration{.command = "riskgate", .arguments = {"hook"}});
  const std::string added = append_element(text, root, "added", entry).applied_to(text);
  const JsonSpan longer = outline_json(added, "settings.json");
  require(parse_json(remove_element(longer, longer.children.back()).applied_to(added)) == settings);
  claude::switch_against("settings.json", {{.path = "settings.json", .content = settings}});
  settings.members().push_back({"added", entry});
  require(parse_json(added) == settings);
}

// Settings that take the hook must then hold it once, and be rid of it again even without the receipt.
void install_and_uninstall(const Agent& agent, std::string_view text, const testing::ScratchFolder& home) {
  const std::string path = home.write(agent.project_settings.back(), text);
  // The default agent's set-up takes in this machine's managed settings.
  if (&agent != &default_agent()) agent.read_setup(home.path(), home.path());
  try {
    agent.change_settings(path, Registration{.command = "/bin/riskgate", .arguments = {"hook"}}, "", false);
  } catch (const Error&) {
    return;
  }
  require(agent.change_settings(path, std::nullopt, "", false).removed.size() == 1);
  require(agent.change_settings(path, std::nullopt, "", true).removed.empty());
}

void read_as_variables(std::string_view text, const testing::ScratchFolder& home) {
  constexpr std::string_view k_env_files[] = {".env"};
  const std::string path = home.write(".env", text);
  const ProjectVariables variables({home.path()}, k_env_files);
  variables.settings_behind("HOME");
  variables.loader_behind("HOME");
  toml_if_readable(path);
  settings_if_readable(path);
}

void read_as_config(std::string_view text) {
  for (const Entry& entry : parse_config(text, "config.toml", "/home/user").trust) {
    const CommandPattern pattern(entry.pattern);
    pattern.matches({.words = pattern.literal_words()}, {.home = "/home/user", .widely = text.size() % 2 == 0});
  }
}

}  // namespace
}  // namespace riskgate::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace riskgate;
  using namespace riskgate::fuzzing;
  static const testing::ScratchFolder k_home;
  for (const char* name : {"HOME", "XDG_CONFIG_HOME"}) set_environment_variable(name, k_home.path() + "/user");
  const std::string_view text = text_of(data, size);
  add_and_remove(text);
  for (const Agent* agent : all_agents()) {
    if (*agent->folder_variable != '\0') set_environment_variable(agent->folder_variable, k_home.path() + "/user");
    install_and_uninstall(*agent, text, k_home);
  }
  read_as_variables(text, k_home);
  read_as_config(text);
  return 0;
}
