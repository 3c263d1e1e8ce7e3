#include "world/workspace.h"

#include <algorithm>
#include "base/os/file.h"
#include "base/os/process.h"
#include "world/git_process.h"

namespace riskgate {

std::optional<FileText> Workspace::read(const std::string& path, std::size_t limit) const {
  // One byte more tells whether the file goes on.
  std::optional<std::string> bytes = first_bytes(path, limit + 1);
  return bytes ? text_of_file(std::move(*bytes), limit) : std::nullopt;
}

std::optional<std::string> Workspace::first_bytes(const std::string&, std::size_t) const { return std::nullopt; }
std::optional<std::string> Workspace::bytes_at(const std::string&, std::size_t, std::size_t) const {
  return std::nullopt;
}
std::optional<FileStatus> Workspace::status(const std::string&) const { return std::nullopt; }
std::vector<std::string> Workspace::list(const std::string&) const { return {}; }
std::optional<std::string> Workspace::resolve_links(const std::string&) const { return std::nullopt; }
std::optional<Repository> Workspace::repository(const std::string&) const { return std::nullopt; }
std::optional<std::string> Workspace::git(const Repository&, const std::vector<std::string>&) const {
  return std::nullopt;
}
std::optional<std::string> Workspace::variable(const std::string&) const { return std::nullopt; }
std::vector<std::string> Workspace::variables() const { return {}; }
std::optional<GitFailure> Workspace::git_failure() const { return std::nullopt; }
std::optional<Timestamp> Workspace::birth(const std::string&) const { return std::nullopt; }

std::optional<std::string> DiskWorkspace::first_bytes(const std::string& path, std::size_t count) const {
  return bytes_at(path, 0, count);
}

std::optional<std::string> DiskWorkspace::bytes_at(const std::string& path, std::size_t offset,
                                                   std::size_t count) const {
  // Checked before it is opened, since opening a device can act on it.
  const FileStatus found = Path(path).is_absolute_here() ? status_of(path) : FileStatus();
  if (!found.is_regular) return std::nullopt;
  const File file(path, File::Use::read);
  return file ? file.read_at(offset, std::min(count, found.size - std::min(offset, found.size))) : std::nullopt;
}

std::optional<FileStatus> DiskWorkspace::status(const std::string& path) const {
  return Path(path).is_absolute_here() ? own_status_of(path) : std::nullopt;
}

std::vector<std::string> DiskWorkspace::list(const std::string& folder) const { return list_folder(folder); }

std::optional<std::string> DiskWorkspace::resolve_links(const std::string& path) const {
  return Path(path).is_absolute_here() ? real_path(path) : std::nullopt;
}

std::optional<Repository> DiskWorkspace::repository(const std::string& folder) const { return find_repository(folder); }

std::optional<std::string> DiskWorkspace::git(const Repository& repository,
                                              const std::vector<std::string>& arguments) const {
  const auto [known, is_new] = git_results_.try_emplace({repository.root, arguments});
  GitResult& result = known->second;
  if (is_new) result = run_git(repository, arguments, project_, deadline_);
  if (!git_failure_) git_failure_ = result.failure;
  return result.failure ? std::nullopt : std::optional(result.output);
}

std::optional<std::string> DiskWorkspace::variable(const std::string& name) const {
  return environment_variable(name.c_str());
}

std::vector<std::string> DiskWorkspace::variables() const { return current_environment(); }

std::optional<GitFailure> DiskWorkspace::git_failure() const { return git_failure_; }

std::optional<Timestamp> DiskWorkspace::birth(const std::string& path) const { return birth_of(path); }

}  // namespace riskgate
