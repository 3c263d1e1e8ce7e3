#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/json.h"

namespace riskgate {

// What the files in a project's folders put into the hook's environment.
class ProjectVariables {
 public:
  // `env_files` are those that the agent loads from them.
  ProjectVariables(std::vector<std::string> folders, std::span<const std::string_view> env_files);

  // The settings file or env file that gives the variable the value that it has now.
  std::optional<std::string> settings_behind(const std::string& name) const;
  // The file of direnv or mise that points the variable at the folder that it names now.
  std::optional<std::string> loader_behind(const std::string& name) const;

 private:
  struct Settings {
    std::string path;
    Json env;
  };

  std::vector<std::string> folders_;
  std::vector<Settings> settings_;
  std::vector<std::pair<std::string, std::string>> env_files_;  // Each path, and its text.
};

// What the `env` of the user's own settings gives the variable.
std::optional<std::string> value_in_user_settings(std::string_view name);

}  // namespace riskgate
