#pragma once

#include <optional>
#include <string>

namespace riskgate {

struct Repository {
  std::string root;           // The top of this working tree.
  std::string git_folder;     // Holds this working tree's HEAD and index.
  std::string common_folder;  // Shared by all worktrees of the repository.
};

// The working tree that holds the folder, found without running git.
std::optional<Repository> find_repository(const std::string& folder);

// The same folder as seen from the repository's main working tree, so that its worktrees count as one project.
// Outside a repository it is the folder itself.
std::string in_main_worktree(const std::string& folder);

}  // namespace riskgate
