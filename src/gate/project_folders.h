#pragma once

#include <string>
#include <vector>

namespace riskgate {

// The folders that the project of a conversation may have filled: where the conversation began, where its shell
// stands, and the repositories around those. A folder that holds the home folder is the user's, and none of them.
class ProjectFolders {
 public:
  ProjectFolders(const std::vector<std::string>& starts, const std::string& home);

  const std::vector<std::string>& all() const { return folders_; }
  // By its spelling alone. A relative path counts, since it starts in the project.
  bool hold(const std::string& path) const;
  bool hold_in_repository(const std::string& path) const;

 private:
  std::vector<std::string> folders_;
  std::vector<std::string> repositories_;
};

// With the links resolved in as much of the absolute path as exists.
std::string resolved_path(const std::string& path);

}  // namespace riskgate
