#pragma once

#include <string>
#include <vector>

#include "agents/agent.h"
#include "agents/environment.h"

namespace riskgate {

// How the hook is wired into the agent, as seen from the current project.
class Wiring {
 public:
  // Also takes on the keys that the settings give to the hook.
  explicit Wiring(const Agent& agent);

  const Agent& agent() const { return *agent_; }
  const Places& places() const { return places_; }
  const std::string& project() const { return project_; }
  const HookSetup& setup() const { return setup_; }
  const std::vector<Hookup>& hookups() const { return setup_.hookups; }
  std::string shown(std::string_view path) const { return setup_.shown(path); }

  // The command that registers it afresh, with its valid flags but for `dropped`.
  std::string command_to_reinstall(const Hookup& hookup, std::string_view dropped = "") const;
  std::string command_to_remove(const Hookup& hookup) const;
  // `install` or `uninstall`, for this agent.
  std::string command_for_agent(std::string_view name, SettingsScope scope = SettingsScope::user) const;
  // Stands for the project in a registration's words.
  std::string project_placeholder() const;

  // The command and its arguments, with the variables that the agent or its shell would fill in.
  std::vector<std::string> words_of(const Registration& registration) const;
  // The user's config under the registered flags.
  Config config_of(const Registration& registration) const;
  Config config_in_force() const;

 private:
  const Agent* agent_;
  Places places_ = current_places();
  std::string project_ = current_project();
  HookSetup setup_;
};

// One for each agent, the default first.
std::vector<Wiring> all_wirings();
// Those of the agents that have the hook. The default's when none has.
std::vector<Wiring> wirings_in_use();

}  // namespace riskgate
