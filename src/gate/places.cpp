#include "gate/places.h"

#include "base/os/process.h"
#include "base/path.h"
#include "world/repository.h"

namespace riskgate {
namespace {

// A relative value would be taken from the project, which must not choose the config.
std::string absolute_variable(const char* name) {
  const std::string value = without_last_slashes(folder_variable(name).value_or(""));
  return Path(value).is_absolute_here() ? value : "";
}

std::string below(const std::string& folder, std::string_view name) {
  return folder.empty() ? "" : Path(folder) / name;
}

std::string own_folder(const UserFolder& kind, const std::string& home) {
  const std::string chosen = absolute_variable(kind.variable);
  return below(chosen.empty() ? below(home, kind.below_home) : chosen, "riskgate");
}

}  // namespace

Places Places::from_environment() {
  const std::string home = absolute_variable(k_platform.home_variable);
  return {home, own_folder(k_platform.config, home), own_folder(k_platform.state, home)};
}

std::string Places::config_file() const { return below(config_folder, "config.toml"); }
std::string Places::knowledge_folder() const { return below(config_folder, "commands"); }

std::string without_last_slashes(std::string path) {
  while (path.ends_with('/') && !Path(path).is_root()) path.pop_back();
  return path;
}

std::string expand_home(std::string_view path, std::string_view home) {
  const std::optional<std::string_view> rest = home.empty() ? std::nullopt : Path(path).below("~");
  if (!rest) return std::string(path);
  return path == "~" ? std::string(home) : Path(home) / *rest;
}

std::string abbreviate_home(std::string_view path, std::string_view home) {
  const bool inside = !Path(home).is_root() && Path(path).is_within(home);
  return inside ? std::string("~").append(path.substr(home.size())) : std::string(path);
}

std::string project_of(const std::string& folder) {
  const std::optional<Repository> repository = find_repository(folder);
  return repository ? repository->root : folder;
}

}  // namespace riskgate
