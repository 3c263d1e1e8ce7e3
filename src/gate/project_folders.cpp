#include "gate/project_folders.h"

#include <algorithm>

#include "base/files.h"
#include "base/os/platform.h"
#include "base/path.h"
#include "world/repository.h"

namespace riskgate {
namespace {

void add_folder(std::vector<std::string>& folders, const std::string& folder) {
  if (std::find(folders.begin(), folders.end(), folder) == folders.end()) folders.push_back(folder);
}

bool any_holds(const std::vector<std::string>& folders, const std::string& path) {
  if (!Path(path).is_absolute_here()) return true;
  const std::string spelled = Path(path).normalised();
  return std::any_of(folders.begin(), folders.end(),
                     [&](const std::string& folder) { return Path(spelled).is_within(folder); });
}

}  // namespace

ProjectFolders::ProjectFolders(const std::vector<std::string>& starts, const std::string& home) {
  const auto is_users = [&](const std::string& folder) {
    return Path(folder).is_root() || Path(home).is_within(folder);
  };
  for (const std::string& start : starts) {
    // Such as /tmp or /opt, which hold everyone's files.
    const bool is_top_folder = Path(k_on_macos ? Path(start).comparable() : start).parent().text() == "/";
    if (!is_users(start) && !is_top_folder) add_folder(folders_, start);
    for (auto around = find_repository(start); around && !is_users(around->root);
         around = find_repository(Path(around->root).parent().string())) {
      add_folder(repositories_, around->root);
      if (around->git_folder == around->common_folder) continue;
      const std::string main = in_main_worktree(around->root);
      if (!is_users(main)) add_folder(repositories_, main);
    }
  }
  for (const std::string& root : repositories_) add_folder(folders_, root);
}

bool ProjectFolders::hold(const std::string& path) const { return any_holds(folders_, path); }
bool ProjectFolders::hold_in_repository(const std::string& path) const { return any_holds(repositories_, path); }

std::string resolved_path(const std::string& path) {
  for (std::string_view part = path; part.size() > 1; part = Path(part).parent().text()) {
    if (const auto real = real_path(part)) return Path(Path(*real) / path.substr(part.size())).normalised();
  }
  return path;
}

}  // namespace riskgate
