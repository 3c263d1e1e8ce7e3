#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "world/workspace.h"

namespace riskgate {

// The folder that a path counts as part of. It is the same wherever in it a conversation begins.
struct ProjectRoot {
  std::string path;
  bool is_repository = false;
  // False for the home folder, /etc, ~/.ssh and their kin: to start there is not to own what is there.
  bool is_project = false;
};

class ProjectRoots {
 public:
  ProjectRoots(std::string_view home, const Workspace& workspace);

  // The repository around the folder where a conversation began, else that folder.
  ProjectRoot of_conversation(const std::string& folder) const;
  // The nearest one, if it can be a project.
  std::optional<std::string> repository_around(std::string_view folder) const;
  // Another repository that holds the path, or an application's folder under /var/www, /srv or /opt.
  std::optional<ProjectRoot> other_project_at(const std::string& path) const;
  bool can_be_project(const std::string& folder, bool is_repository) const;

 private:
  std::string home_;  // In its comparable spelling.
  const Workspace& workspace_;
  mutable std::map<std::string, std::optional<std::string>, std::less<>> repositories_;
};

}  // namespace riskgate
