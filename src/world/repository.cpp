#include "world/repository.h"

#include "base/error.h"
#include "base/files.h"
#include "base/path.h"
#include "base/text.h"

namespace riskgate {
namespace {

// Git keeps the way from a worktree to its repository in one-line files.
std::optional<std::string> follow_pointer(const std::string& folder, std::string_view file, std::string_view prefix) {
  constexpr std::size_t k_longest_pointer = 8192;
  try {
    const std::string text = read_file_if_present(Path(folder) / file, k_longest_pointer).value_or("");
    std::string_view target = trim(text);
    if (!consume_prefix(target, prefix) || target.empty()) return std::nullopt;
    return Path(target).normalised(folder);
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

std::optional<Repository> find_repository(const std::string& folder) {
  for (std::string root = folder; Path(root).is_absolute_here();
       root = Path(root).is_root() ? "" : Path(root).parent().string()) {
    const std::string dot_git = Path(root) / ".git";
    const FileStatus status = status_of(dot_git);
    if (!status.exists()) continue;
    if (status.kind == FileStatus::Kind::folder) return Repository{root, dot_git, dot_git};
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
  return std::string(Path(common).name() == ".git" ? Path(common).parent().text() : common) +
         folder.substr(repository->root.size());
}

}  // namespace riskgate
