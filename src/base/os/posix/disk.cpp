#include "base/os/disk.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>
#ifdef __linux__
#include <linux/openat2.h>
#include <sys/syscall.h>
#endif

#include <algorithm>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <system_error>

#include "base/error.h"
#include "base/os/file.h"
#include "base/os/inode.h"
#include "base/os/process.h"

namespace riskgate {
namespace {

FileStatus portable_status(const struct stat& status) {
  FileStatus::Kind kind = FileStatus::Kind::file;
  if (S_ISDIR(status.st_mode)) kind = FileStatus::Kind::folder;
  if (S_ISLNK(status.st_mode)) kind = FileStatus::Kind::link;
#ifdef __APPLE__
  const timespec modified = status.st_mtimespec;
#else
  const timespec modified = status.st_mtim;
#endif
  return {.kind = kind,
          .modified = Timestamp{status.st_mtime} * 1000,
          .modified_ns = std::int64_t{modified.tv_sec} * 1'000'000'000 + modified.tv_nsec,
          .permissions = status.st_mode & 07777U,
          .is_regular = S_ISREG(status.st_mode),
          .size = static_cast<std::size_t>(status.st_size),
          .identity = {status.st_dev, status.st_ino}};
}

std::optional<std::string> resolve_on_disk(Path path) {
  const std::unique_ptr<char, void (*)(void*)> resolved(realpath(path.string().c_str(), nullptr), std::free);
  return resolved ? std::optional<std::string>(resolved.get()) : std::nullopt;
}

}  // namespace

FileStatus File::status() const {
  struct stat found {};
  return fstat(handle_, &found) == 0 ? portable_status(found) : FileStatus();
}

FileStatus status_of(Path path) {
  struct stat status {};
  return stat(path.string().c_str(), &status) == 0 ? portable_status(status) : FileStatus();
}

std::optional<FileStatus> own_status_of(Path path) {
  struct stat status {};
  if (lstat(path.string().c_str(), &status) == 0) return portable_status(status);
  return last_failure() == SystemFailure::absent ? std::optional(FileStatus()) : std::nullopt;
}

std::optional<Inode> inode_of(Path path) {
  struct stat status {};
  if (lstat(path.string().c_str(), &status) != 0) return std::nullopt;
  return Inode{portable_status(status), {status.st_uid, status.st_gid}, static_cast<std::size_t>(status.st_nlink)};
}

void set_owner(Path path, FileOwner owner) {
  if (lchown(path.string().c_str(), owner.user, owner.group) == 0) return;
  [[maybe_unused]] const int grouped = lchown(path.string().c_str(), static_cast<uid_t>(-1), owner.group);
}

// POSIX keeps no time of creation.
std::optional<Timestamp> birth_of([[maybe_unused]] Path path) {
#if defined(__APPLE__)
  struct stat status {};
  if (lstat(path.string().c_str(), &status) != 0) return std::nullopt;
  return status.st_birthtimespec.tv_sec * 1000 + status.st_birthtimespec.tv_nsec / 1'000'000;
#elif defined(STATX_BTIME)
  struct statx extended {};
  const bool found = statx(AT_FDCWD, path.string().c_str(), AT_SYMLINK_NOFOLLOW, STATX_BTIME, &extended) == 0;
  if (!found || (extended.stx_mask & STATX_BTIME) == 0) return std::nullopt;
  return extended.stx_btime.tv_sec * 1000 + extended.stx_btime.tv_nsec / 1'000'000;
#else
  return std::nullopt;
#endif
}

std::optional<DiskSpace> space_at(Path path) {
  struct statvfs disk {};
  if (statvfs(path.string().c_str(), &disk) != 0) return std::nullopt;
  return DiskSpace{std::uint64_t{disk.f_blocks} * disk.f_frsize, std::uint64_t{disk.f_bavail} * disk.f_frsize};
}

bool path_exists(Path path) { return access(path.string().c_str(), F_OK) == 0; }
bool can_write(Path path) { return access(path.string().c_str(), is_folder(path) ? W_OK | X_OK : W_OK) == 0; }
bool can_run(Path path) { return access(path.string().c_str(), X_OK) == 0 && !is_folder(path); }

bool is_at_hand([[maybe_unused]] Path path) {
#ifdef RESOLVE_CACHED
  open_how how{.flags = O_PATH | O_CLOEXEC, .resolve = RESOLVE_CACHED};
  const File found(static_cast<int>(syscall(SYS_openat2, AT_FDCWD, path.string().c_str(), &how, sizeof how)), true);
  return found || errno != EAGAIN;
#else
  return true;
#endif
}

std::vector<std::string> list_folder(Path path) {
  std::vector<std::string> names;
  DIR* folder = opendir(path.string().c_str());
  if (folder == nullptr) return names;
  while (const dirent* entry = readdir(folder)) {
    const std::string_view name = entry->d_name;
    if (name != "." && name != "..") names.emplace_back(name);
  }
  closedir(folder);
  std::sort(names.begin(), names.end());
  return names;
}

std::optional<std::string> real_path(Path path) {
  // Resolving costs a system call for each name. The project and the home are mostly on the way to the working folder,
  // which holds no link and which we never leave.
  static const std::optional<std::string> here = resolve_on_disk(".");
  if (path.text() == ".") return here;
  if (here && !path.name().empty() && Path(*here).is_within(path)) return path.string();
  if (const auto below = here ? path.below(*here) : std::nullopt) return resolve_on_disk(Path(".") / *below);
  return resolve_on_disk(path);
}

std::optional<std::string> read_link(Path path) {
  std::string target(PATH_MAX, '\0');
  const ssize_t size = readlink(path.string().c_str(), target.data(), target.size());
  return size < 0 ? std::nullopt : std::optional(target.substr(0, static_cast<std::size_t>(size)));
}

void make_folders(Path path, ReadableBy readers) {
  const auto is_made = [&] {
    return mkdir(path.string().c_str(), readers == ReadableBy::owner ? 0700 : 0755) == 0 || errno == EEXIST;
  };
  if (path.text().empty() || is_made()) return;
  if (errno == ENOENT) make_folders(path.parent(), readers);
  if (!is_made()) fail_system("cannot create the folder", path.text());
}

std::optional<std::string> own_temporary_folder(std::string_view name) {
  const std::string folder = fmt::format("{}/{}-{}", environment_variable("TMPDIR").value_or("/tmp"), name, geteuid());
  if (!Path(folder).is_absolute_here()) return std::nullopt;
  mkdir(folder.c_str(), 0700);
  // In a folder that others share, the name may be someone else's, or a link to anywhere.
  struct stat status {};
  const bool is_own = lstat(folder.c_str(), &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == geteuid();
  return is_own ? std::optional(folder) : std::nullopt;
}

bool rename_file(Path from, Path to) { return std::rename(from.string().c_str(), to.string().c_str()) == 0; }
bool make_link(Path path, const std::string& target) { return symlink(target.c_str(), path.string().c_str()) == 0; }
bool make_hard_link(Path path, Path existing) { return link(existing.string().c_str(), path.string().c_str()) == 0; }
bool set_permissions(Path path, unsigned permissions) { return chmod(path.string().c_str(), permissions) == 0; }
bool remove_file(Path path) { return unlink(path.string().c_str()) == 0; }
bool remove_empty_folder(Path path) { return rmdir(path.string().c_str()) == 0; }

SystemFailure last_failure() {
  if (errno == ENOENT || errno == ENOTDIR) return SystemFailure::absent;
  return errno == EEXIST ? SystemFailure::exists : SystemFailure::other;
}

void fail_system(std::string_view doing, std::string_view path) {
  fail("{} {}: {}", doing, path, std::generic_category().message(errno));
}

}  // namespace riskgate
