#include "analysis/core/project_roots.h"

#include "base/glob.h"
#include "base/paths.h"
#include "base/text.h"

namespace riskgate {
namespace {

// Each look-up costs system calls. In further folders, a path is told by its names alone.
constexpr std::size_t k_most_folders_looked_up = 256;

// These are matched with a slash at their end. Other system folders, such as /var/www and /opt/shop, hold applications.
constexpr std::string_view k_machines_folders =
    "/|?:/|/tmp/|/var/tmp/|/home/|/users/|?:/users/|/mnt/|/media/|/volumes/|/opt/|/usr/|/usr/local/|/usr/share/|/var/|"
    "/var/lib/|/run/|/etc/*|/bin/*|/sbin/*|/lib/*|/lib64/*|/boot/*|/sys/*|/proc/*|/usr/bin/*|/usr/sbin/*|/usr/lib/*|"
    "/usr/local/bin/*|/usr/local/sbin/*|/usr/local/etc/*|/usr/local/lib/*|/var/log/*|/var/spool/*|/var/lib/docker/*|"
    "/var/lib/mysql/*|/var/lib/postgresql/*|/opt/homebrew/|/opt/homebrew/bin/*|/opt/homebrew/etc/*|/library/*|"
    "/system/library/*|?:/windows/*|?:/program files*";

// Where programs keep the user's settings. People also keep projects there, but then as repositories.
bool holds_users_settings(std::string_view below_home) {
  const std::string_view top = take_until(below_home, '/');
  if (is_one_of(top, {".config", ".ssh", ".gnupg", ".aws", ".kube"})) return true;
  if (is_one_of(top, {".claude", ".local", "library"})) return !contains(below_home, '/');
  return top.starts_with('.') && below_home.empty();
}

}  // namespace

ProjectRoots::ProjectRoots(std::string_view home, const Workspace& workspace)
    : home_(comparable_path(home)), workspace_(workspace) {}

ProjectRoot ProjectRoots::of_conversation(const std::string& folder) const {
  if (std::optional<std::string> root = repository_around(folder)) return {std::move(*root), true, true};
  return {folder, false, can_be_project(folder, false)};
}

std::optional<std::string> ProjectRoots::repository_around(std::string_view folder) const {
  if (const auto known = repositories_.find(folder); known != repositories_.end()) return known->second;
  if (repositories_.size() == k_most_folders_looked_up) return std::nullopt;
  const std::optional<Repository> repository = workspace_.repository(std::string(folder));
  std::optional<std::string>& root = repositories_[std::string(folder)];
  if (repository && can_be_project(repository->root, true)) root = repository->root;
  return root;
}

std::optional<ProjectRoot> ProjectRoots::other_project_at(const std::string& path) const {
  if (std::optional<std::string> root = repository_around(parent_path(path)))
    return ProjectRoot{std::move(*root), true, true};
  for (const std::string_view applications : {"/var/www", "/srv", "/opt"}) {
    std::string_view below = path_below(path, applications).value_or("");
    const std::string folder = join_path(applications, take_until(below, '/'));
    if (!below.empty() && can_be_project(folder, false)) return ProjectRoot{folder, false, true};
  }
  return std::nullopt;
}

bool ProjectRoots::can_be_project(const std::string& folder, bool is_repository) const {
  std::string comparable = comparable_path(folder);
  if (const std::optional<std::string_view> below = below_a_home(comparable, home_)) {
    return !below->empty() && (is_repository || !holds_users_settings(*below));
  }
  if (!comparable.ends_with('/')) comparable += '/';
  return !any_glob_matches(k_machines_folders, comparable);
}

}  // namespace riskgate
