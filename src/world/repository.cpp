#include "world/repository.h"

#include <sys/stat.h>

#include "base/error.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"

namespace riskgate {
namespace {

// Git keeps the way from a worktree to its repository in one-line files.
std::optional<std::string> follow_pointer(const std::string& folder, std::string_view file, std::string_view prefix) {
  constexpr std::size_t k_longest_pointer = 8192;
  try {
    const std::string text = read_file_if_present(join_path(folder, file), k_longest_pointer).value_or("");
    std::string_view target = trim(text);
    if (!consume_prefix(target, prefix) || target.empty()) return std::nullopt;
    return absolute_path(folder, target);
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

std::optional<Repository> find_repository(const std::string& folder) {
  for (std::string root = folder; root.starts_with('/'); root = root == "/" ? "" : std::string(parent_path(root))) {
    const std::string dot_git = join_path(root, ".git");
    struct stat status {};
    if (stat(dot_git.c_str(), &status) != 0) continue;
    if (S_ISDIR(status.st_mode)) return Repository{root, dot_git, dot_git};
    const std::optional<std::string> git_folder = follow_pointer(root, ".git", "gitdir: ");
    if (!git_folder) return std::nullopt;
    return Repository{root, *git_folder, follow_pointer(*git_folder, "commondir", "").value_or(*git_folder)};
  }
  return std::nullopt;
}

std::string in_main_worktree(const std::string& folder) {
  const std::optional<Repository> repository = find_repository(folder);
  if (!repository || repository->git_folder == repository->common_folder) return folder;
  const std::string_view common = repository->common_folder;
  return std::string(file_name(common) == ".git" ? parent_path(common) : common) +
         folder.substr(repository->root.size());
}

}  // namespace riskgate
