#include "base/draft.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include "base/clock.h"
#include "base/error.h"
#include "base/worker.h"

namespace riskgate {
namespace {

File nameless_file(const std::string& folder) {
#ifdef O_TMPFILE
  if (File file(open(folder.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, 0600)); file) return file;
#endif
  // Some file systems, such as NFS, have no such files. One from the temp folder is copied there in the end.
  if (access(folder.c_str(), W_OK) != 0) return File();
  return temporary_file();
}

}  // namespace

Draft::Draft(std::string path, mode_t mode)
    : path_(std::move(path)), target_(real_path(path_).value_or(path_)), mode_(mode) {
  struct stat status {};
  if (stat(target_.c_str(), &status) == 0 && !S_ISREG(status.st_mode)) {
    fail("cannot write {}: it is not a regular file", path_);
  }
  file_ = nameless_file(join_path(parent_path(target_), "."));
  if (!file_) fail_system("cannot write", path_);
}

void Draft::write(std::string_view bytes) {
  if (!write_all(file_.descriptor(), bytes)) fail_system("cannot write", path_);
}

void Draft::publish() {
  if (!settle(file_)) fail_system("cannot write", path_);
  if (link_as(target_)) return;
  // Only a rename replaces a file, and that needs a name to start from. A worker outside our process group gives and
  // takes that name, so whatever kills one of us, the other removes it.
  const pid_t publisher = getpid();
  const std::string interim = join_path(parent_path(target_), fmt::format(".riskgate-{}-{}", publisher, now()));
  const WorkerOutcome outcome = run_worker([&](Reporter& reporter) {
    if (getpid() != publisher) setsid();
    if (rename_from(interim)) return;
    const int cause = errno;
    unlink(interim.c_str());
    reporter.report(std::generic_category().message(cause));
  });
  if (outcome.ending != WorkerOutcome::Ending::finished) {
    unlink(interim.c_str());
    fail("cannot write {}: the process that was writing it was ended", path_);
  }
  if (!outcome.report.empty()) fail("cannot write {}: {}", path_, outcome.report);
}

bool Draft::rename_from(const std::string& interim) const {
  return (link_as(interim) || copy_as(interim)) && std::rename(interim.c_str(), target_.c_str()) == 0;
}

bool Draft::link_as(const std::string& path) const {
  const std::string nameless = fmt::format("/proc/self/fd/{}", file_.descriptor());
  return linkat(AT_FDCWD, nameless.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

bool Draft::copy_as(const std::string& path) const {
  const File copy(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
  if (!copy) return false;
  std::array<char, 16384> chunk{};
  for (off_t offset = 0;;) {
    const ssize_t count = pread(file_.descriptor(), chunk.data(), chunk.size(), offset);
    if (count == 0) return settle(copy);
    if (count < 0 || !write_all(copy.descriptor(), {chunk.data(), static_cast<std::size_t>(count)})) return false;
    offset += count;
  }
}

// Gives the file its owner and permissions, and puts it on the disk.
bool Draft::settle(const File& file) const {
  struct stat status {};
  const bool replaces = stat(target_.c_str(), &status) == 0;
  // Under sudo the file would become root's. Anyone else may be refused, and then it is theirs as before.
  [[maybe_unused]] const int owned = replaces ? fchown(file.descriptor(), status.st_uid, status.st_gid) : 0;
  return fchmod(file.descriptor(), replaces ? status.st_mode & 07777 : mode_) == 0 && fsync(file.descriptor()) == 0;
}

}  // namespace riskgate
