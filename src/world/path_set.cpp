#include "world/path_set.h"

#include "base/files.h"

namespace riskgate {

bool covers(const PathSet& paths, std::string_view path) {
  for (; !paths.empty() && path.size() > 1; path = parent_path(path)) {
    if (paths.contains(path)) return true;
  }
  return false;
}

bool reaches_into(const PathSet& paths, const std::string& path) {
  const std::string folder = join_path(path, "");
  const auto next = paths.lower_bound(folder);
  return paths.contains(path) || (next != paths.end() && next->starts_with(folder));
}

}  // namespace riskgate
