#include "agents/setup.h"

#include <algorithm>

#include "base/files.h"
#include "base/os/process.h"
#include "base/text.h"
#include "base/unicode.h"
#include "gate/places.h"

namespace riskgate {

std::optional<std::string> Registration::flag(std::string_view name) const {
  std::optional<std::string> value;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    std::string_view rest = arguments[i];
    if (!consume_prefix(rest, "--") || !consume_prefix(rest, name)) continue;
    if (rest.empty() && i + 1 < arguments.size()) value = arguments[i + 1];
    if (consume_prefix(rest, "=")) value = rest;
  }
  return value;
}

std::string HookSetup::shown(std::string_view path) const { return printable(abbreviate_home(path, home)); }

std::string stable_own_path() {
  const std::string own = own_executable();
  std::vector<std::string> names = find_on_path("riskgate");
  // A shell sets _ to the path by which it started us.
  if (const auto typed = environment_variable("_"); typed && Path(*typed).is_absolute_here()) names.push_back(*typed);
  const auto found = std::find_if(names.begin(), names.end(), [&](const auto& name) { return real_path(name) == own; });
  return found == names.end() ? own : *found;
}

}  // namespace riskgate
