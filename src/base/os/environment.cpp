// What process.h does in the same way on every system.
#include "base/os/disk.h"
#include "base/os/process.h"
#include "base/os/variables.h"
#include "base/text.h"

namespace riskgate {
namespace {

std::optional<std::vector<std::string>>& environment_before_changes() {
  static std::optional<std::vector<std::string>> variables;
  return variables;
}

}  // namespace

std::optional<std::string> environment_variable(const char* name) {
  const std::string value = raw_variable(name);
  if (trim(value).empty()) return std::nullopt;
  return std::string(trim(value));
}

std::optional<std::string> folder_variable(const char* name) {
  const std::optional<std::string> value = environment_variable(name);
  return value ? std::optional(Path(*value).spelled_here()) : std::nullopt;
}

void set_environment_variable(const char* name, const std::string& value) {
  if (!environment_before_changes()) environment_before_changes() = current_environment();
  set_raw_variable(name, value);
}

std::vector<std::string> starting_environment() { return environment_before_changes().value_or(current_environment()); }

std::vector<std::string> find_in_folders(std::string_view folders, std::string_view name) {
  std::string file(name);
  if (!to_lower(name).ends_with(k_platform.program_extension)) file += k_platform.program_extension;
  std::vector<std::string> found;
  for (std::string_view listed : split(folders, k_platform.path_separator)) {
    if (k_on_windows && consume_prefix(listed, "\"")) listed = take_until(listed, '"');
    const Path folder = listed;
    if (folder.is_absolute_here() && can_run(folder / file)) found.push_back(Path(folder / file).spelled_here());
  }
  return found;
}

std::vector<std::string> find_on_path(std::string_view name) {
  return find_in_folders(environment_variable("PATH").value_or(std::string(k_platform.system_path)), name);
}

}  // namespace riskgate
