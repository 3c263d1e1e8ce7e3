#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace riskgate {

// Where the user's files are. A folder is empty when neither HOME nor its XDG variable names one.
struct Places {
  std::string home;
  std::string config_folder;  // $XDG_CONFIG_HOME/riskgate
  std::string state_folder;   // $XDG_STATE_HOME/riskgate
  // The agents' files that a variable has moved from their usual places.
  std::vector<std::string> agent_settings;

  // All but the agents'.
  static Places from_environment();

  std::string config_file() const;
  std::string knowledge_folder() const;
};

// Turns a leading ~ into the home folder.
std::string expand_home(std::string_view path, std::string_view home);
// The reverse, for people and for the config.
std::string abbreviate_home(std::string_view path, std::string_view home);

// The project that a folder belongs to when the agent names none: its git root, else the folder itself.
std::string project_of(const std::string& folder);

// A root keeps its own.
std::string without_last_slashes(std::string path);

}  // namespace riskgate
