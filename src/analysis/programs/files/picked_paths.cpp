#include "analysis/programs/files/picked_paths.h"

#include <algorithm>

#include "base/paths.h"
#include "base/text.h"

namespace riskgate {
namespace {

Value some_of(std::string_view pattern) {
  consume_prefix(pattern, "./");
  Value paths = Value::paths(pattern);
  paths.picked = true;
  return paths;
}

// Past a few, one pattern for all costs less.
bool can_be_listed(const Values& roots, std::size_t names) {
  constexpr std::size_t k_most_patterns = 32;
  return !roots.empty() && roots.size() * std::max<std::size_t>(names, 1) <= k_most_patterns &&
         std::all_of(roots.begin(), roots.end(), [](const Value& root) { return root.known(); });
}

}  // namespace

Values picked_below(const Values& roots, const std::vector<std::string>& names) {
  if (!can_be_listed(roots, names.size())) return {some_of("**")};
  Values paths;
  for (const Value& root : roots) {
    if (looks_like_file(root.text) || file_name(root.text) == "**") {
      paths.push_back(some_of(root.text));
      continue;
    }
    if (names.empty()) paths.push_back(some_of(join_path(root.text, "**")));
    for (const std::string& name : names) paths.push_back(some_of(join_path(root.text, "**/" + name)));
  }
  return paths;
}

Values picked_by_pathspecs(const Values& pathspecs) {
  const auto has_magic = [](const Value& pathspec) { return pathspec.text.starts_with(':'); };
  if (!can_be_listed(pathspecs, 1) || std::any_of(pathspecs.begin(), pathspecs.end(), has_magic))
    return picked_below({});
  Values paths;
  for (const Value& pathspec : pathspecs) {
    const std::size_t wildcard = pathspec.text.find_first_of("*?[");
    if (wildcard == std::string::npos) {
      append(paths, picked_below({pathspec}));
      continue;
    }
    // Git's wildcards match a slash too.
    const std::string folder = pathspec.text.substr(0, pathspec.text.rfind('/', wildcard) + 1);
    const std::string name(file_name(pathspec.text));
    paths.push_back(some_of(folder + (name.starts_with('*') && !name.ends_with('*') ? "**/" + name : "**")));
  }
  return paths;
}

Values sifted(Values paths) {
  for (Value& path : paths) path.picked = path.picked || (path.pattern && is_one_of(file_name(path.text), {"*", "**"}));
  return paths;
}

}  // namespace riskgate
