#include "gate/places.h"

#include "base/os/process.h"
#include "base/path.h"
#include "world/repository.h"

namespace riskgate {
namespace {

// A relative value would be taken from the project, which must not choose the config.
std::string absolute_variable(const char* name) {
  std::string value = environment_variable(name).value_or("");
  while (value.size() > 1 && value.ends_with('/')) value.pop_back();
  return Path(value).is_absolute_here() ? value : "";
}

std::string below(const std::string& folder, std::string_view name) {
  return folder.empty() ? "" : Path(folder) / name;
}

std::string own_folder(const char* variable, const std::string& home, std::string_view usual) {
  const std::string chosen = absolute_variable(variable);
  return below(chosen.empty() ? below(home, usual) : chosen, "riskgate");
}

}  // namespace

Places Places::from_environment() {
  const std::string home = absolute_variable("HOME");
  return {home, own_folder("XDG_CONFIG_HOME", home, ".config"), own_folder("XDG_STATE_HOME", home, ".local/state")};
}

std::string Places::config_file() const { return below(config_folder, "config.toml"); }
std::string Places::knowledge_folder() const { return below(config_folder, "commands"); }

std::string expand_home(std::string_view path, std::string_view home) {
  if (home.empty() || (path != "~" && !path.starts_with("~/"))) return std::string(path);
  return path == "~" ? std::string(home) : Path(home) / path.substr(2);
}

std::string abbreviate_home(std::string_view path, std::string_view home) {
  const bool inside = home.size() > 1 && path.starts_with(home) && (path == home || path[home.size()] == '/');
  return inside ? std::string("~").append(path.substr(home.size())) : std::string(path);
}

std::string project_of(const std::string& folder) {
  const std::optional<Repository> repository = find_repository(folder);
  return repository ? repository->root : folder;
}

}  // namespace riskgate
