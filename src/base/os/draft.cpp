#include "base/os/draft.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <memory>

#include "base/error.h"

namespace riskgate {
namespace {

File nameless_file(const std::string& folder) {
#ifdef O_TMPFILE
  if (File file(open(folder.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, 0600), true); file) return file;
#endif
  // Some file systems, such as NFS, have no such files. One from the temp folder is copied there in the end.
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(can_write(folder) ? std::tmpfile() : nullptr,
                                                               std::fclose);
  return stream ? File(dup(fileno(stream.get())), true) : File();
}

// Puts off Ctrl-C and its kin for as long as it lives.
class HeldSignals {
 public:
  HeldSignals() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before_);
  }
  ~HeldSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

// Some disks keep none of this, which is no reason to withhold the content.
void make_like(const File& file, const Inode& original) {
  const bool is_owned = fchown(file.handle(), original.owner.user, original.owner.group) == 0;
  [[maybe_unused]] const int grouped =
      is_owned ? 0 : fchown(file.handle(), static_cast<uid_t>(-1), original.owner.group);
  // A set-ID program would run as its new owner.
  fchmod(file.handle(), original.status.permissions & (is_owned ? 07777U : 01777U));
  constexpr std::int64_t k_second = 1'000'000'000;
  const std::int64_t modified = original.status.modified_ns;
  const timespec times[] = {{0, UTIME_OMIT}, {modified / k_second, modified % k_second}};
  futimens(file.handle(), times);
}

}  // namespace

Draft::Draft(Path path, ReadableBy if_new)
    : path_(path.text()), target_(real_path(path).value_or(path_)), if_new_(if_new) {
  const FileStatus status = status_of(target_);
  if (status.exists() && !status.is_regular) fail("cannot write {}: it is not a regular file", path_);
  file_ = nameless_file(Path(target_).parent() / ".");
  if (!file_) fail_system("cannot write", path_);
}

void Draft::write(std::string_view bytes) {
  if (!file_.write(bytes)) fail_system("cannot write", path_);
}

void Draft::publish() { take_name(true); }

void Draft::publish_copy(const Inode& original, bool replaces) {
  original_ = original;
  take_name(replaces);
}

void Draft::take_name(bool replaces) {
  if (!settle(file_)) fail_system("cannot write", path_);
  if (link_as(target_)) return;
  if (!replaces && own_status_of(target_).value_or(FileStatus()).exists()) fail("{} exists by now", path_);
  // Only a rename replaces a file, and that needs a name to start from.
  const std::string interim = Path(target_).parent() / fmt::format(".riskgate-{}-{}", getpid(), now());
  const HeldSignals held;
  if ((link_as(interim) || copy_as(interim)) && rename_file(interim, target_)) return;
  const int cause = errno;
  remove_file(interim);
  errno = cause;
  fail_system("cannot write", path_);
}

bool Draft::link_as(const std::string& path) const {
  const std::string nameless = fmt::format("/proc/self/fd/{}", file_.handle());
  return linkat(AT_FDCWD, nameless.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

bool Draft::copy_as(const std::string& path) const {
  constexpr std::size_t k_piece = 64U << 10;
  const File copy(path, File::Use::create_new);
  for (std::size_t offset = 0; copy; offset += k_piece) {
    const std::optional<std::string> piece = file_.read_at(offset, k_piece);
    if (!piece || !copy.write(*piece)) break;
    if (piece->empty()) return settle(copy);
  }
  return false;
}

// Gives the file its owner and permissions, and puts it on the disk.
bool Draft::settle(const File& file) const {
  if (original_) {
    make_like(file, *original_);
    return true;
  }
  struct stat status {};
  status.st_mode = if_new_ == ReadableBy::owner ? 0600 : 0644;
  const bool replaces = stat(target_.c_str(), &status) == 0;
  // Under sudo the file would become root's. Anyone else may be refused, and then it is theirs as before.
  [[maybe_unused]] const int owned = replaces ? fchown(file.handle(), status.st_uid, status.st_gid) : 0;
  return fchmod(file.handle(), status.st_mode & 07777) == 0 && file.sync();
}

}  // namespace riskgate
