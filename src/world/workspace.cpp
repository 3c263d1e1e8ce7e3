#include "world/workspace.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>

#include "base/error.h"
#include "base/files.h"
#include "world/git_process.h"

namespace riskgate {
namespace {

// POSIX keeps no time of creation.
std::optional<Timestamp> creation_time([[maybe_unused]] const std::string& path,
                                       [[maybe_unused]] const struct stat& status) {
#if defined(__APPLE__)
  return status.st_birthtimespec.tv_sec * 1000 + status.st_birthtimespec.tv_nsec / 1'000'000;
#elif defined(STATX_BTIME)
  struct statx extended {};
  const bool found = statx(AT_FDCWD, path.c_str(), AT_SYMLINK_NOFOLLOW, STATX_BTIME, &extended) == 0;
  if (!found || (extended.stx_mask & STATX_BTIME) == 0) return std::nullopt;
  return extended.stx_btime.tv_sec * 1000 + extended.stx_btime.tv_nsec / 1'000'000;
#else
  return std::nullopt;
#endif
}

}  // namespace

std::optional<FileText> Workspace::read(const std::string& path, std::size_t limit) const {
  // One byte more tells whether the file goes on.
  std::optional<std::string> bytes = first_bytes(path, limit + 1);
  return bytes ? text_of_file(std::move(*bytes), limit) : std::nullopt;
}

std::optional<std::string> Workspace::first_bytes(const std::string&, std::size_t) const { return std::nullopt; }
std::optional<FileStatus> Workspace::status(const std::string&) const { return std::nullopt; }
std::vector<std::string> Workspace::list(const std::string&) const { return {}; }
std::optional<std::string> Workspace::resolve_links(const std::string&) const { return std::nullopt; }
std::optional<Repository> Workspace::repository(const std::string&) const { return std::nullopt; }
std::optional<std::string> Workspace::git(const Repository&, const std::vector<std::string>&) const {
  return std::nullopt;
}
std::optional<GitFailure> Workspace::git_failure() const { return std::nullopt; }
std::optional<Timestamp> Workspace::conversation_start() const { return std::nullopt; }

DiskWorkspace::DiskWorkspace(std::string project, const Deadline& deadline, StartFinder find_start)
    : project_(std::move(project)), deadline_(deadline), find_start_(std::move(find_start)) {}

std::optional<std::string> DiskWorkspace::first_bytes(const std::string& path, std::size_t count) const {
  // Checked first, because the exception of a refused read costs more than the rest of the hook.
  struct stat status {};
  if (!path.starts_with('/') || stat(path.c_str(), &status) != 0) return std::nullopt;
  if (!S_ISREG(status.st_mode)) return std::nullopt;
  try {
    return read_file_start(path, count);
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::optional<FileStatus> DiskWorkspace::status(const std::string& path) const {
  using Kind = FileStatus::Kind;
  struct stat status {};
  if (!path.starts_with('/')) return std::nullopt;
  if (lstat(path.c_str(), &status) != 0) return errno == ENOENT ? std::optional(FileStatus{}) : std::nullopt;
  const Kind kind = S_ISDIR(status.st_mode) ? Kind::folder : S_ISLNK(status.st_mode) ? Kind::link : Kind::file;
  return FileStatus{kind, creation_time(path, status)};
}

std::vector<std::string> DiskWorkspace::list(const std::string& folder) const { return list_folder(folder); }

std::optional<std::string> DiskWorkspace::resolve_links(const std::string& path) const {
  return path.starts_with('/') ? real_path(path) : std::nullopt;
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

std::optional<GitFailure> DiskWorkspace::git_failure() const { return git_failure_; }

std::optional<Timestamp> DiskWorkspace::conversation_start() const {
  return find_start_ ? find_start_() : std::nullopt;
}

}  // namespace riskgate
