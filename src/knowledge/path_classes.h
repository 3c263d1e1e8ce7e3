#pragma once

#include <optional>
#include <string_view>

#include "facts/effect.h"

namespace riskgate {

// The ways in which the patterns of config/paths.txt can see one path. All are in lower case.
struct PathViews {
  std::string_view absolute;
  // Below the project or the home folder, so that the names of those do not count. Otherwise the whole path.
  std::string_view relative;
  std::optional<std::string_view> below_home;
};

// What the path is, by its name alone.
Facts classify_path(const PathViews& path);

// The same for a path below the project, in any letter case.
Facts classify_relative_path(std::string_view relative);

}  // namespace riskgate
