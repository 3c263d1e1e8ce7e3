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
void make_like(const File& file, const Inode& original, const std::vector<ExtendedAttribute>& attributes) {
  const bool is_owned = fchown(file.handle(), original.owner.user, original.owner.group) == 0;
  [[maybe_unused]] const int grouped =
      is_owned ? 0 : fchown(file.handle(), static_cast<uid_t>(-1), original.owner.group);
  // A new owner would clear some, and a read-only file takes none.
  set_attributes(file, attributes);
  // A set-ID program would run as its new owner.
  fchmod(file.handle(), original.status.permissions & (is_owned ? 07777U : 01777U));
  constexpr std::int64_t k_second = 1'000'000'000;
  const std::int64_t modified = original.status.modified_ns;
  const timespec times[] = {{0, UTIME_OMIT}, {modified / k_second, modified % k_second}};
  futimens(file.handle(), times);
}

bool link_as(const File& draft, const std::string& path) {
  const std::string nameless = fmt::format("/proc/self/fd/{}", draft.handle());
  return linkat(AT_FDCWD, nameless.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

File copy_as(const File& draft, const std::string& path) {
  constexpr std::size_t k_piece = 64U << 10;
  File copy(path, File::Use::create_new);
  for (std::size_t offset = 0; copy; offset += k_piece) {
    const std::optional<std::string> piece = draft.read_at(offset, k_piece);
    if (!piece || !copy.write(*piece)) break;
    if (piece->empty()) return copy;
  }
  return {};
}

// Gives the file the owner and permissions of the one that it replaces, and puts it on the disk.
bool succeed(const File& file, const std::string& target, ReadableBy if_new) {
  struct stat status {};
  status.st_mode = if_new == ReadableBy::owner ? 0600 : 0644;
  const bool replaces = stat(target.c_str(), &status) == 0;
  // Under sudo the file would become root's. Anyone else may be refused, and then it is theirs as before.
  [[maybe_unused]] const int owned = replaces ? fchown(file.handle(), status.st_uid, status.st_gid) : 0;
  return fchmod(file.handle(), status.st_mode & 07777) == 0 && file.sync();
}

}  // namespace

File Draft::start_in(const std::string& folder) {
#ifdef O_TMPFILE
  if (File file(open(folder.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, 0600), true); file) return file;
#endif
  // macOS and some file systems, such as NFS, have no such files. One from the temp folder is copied there in the end.
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(can_write(folder) ? std::tmpfile() : nullptr,
                                                               std::fclose);
  return stream ? File(dup(fileno(stream.get())), true) : File();
}

void Draft::take_name(bool replaces) {
  const auto settle = [this](const File& file) {
    if (file && original_) make_like(file, *original_, attributes_);
    return file && (original_ || succeed(file, target_, if_new_));
  };
  if (!settle(file_)) fail_system("cannot write", path_);
  if (link_as(file_, target_)) return;
  if (!replaces && own_status_of(target_).value_or(FileStatus()).exists()) fail("{} exists by now", path_);
  // Only a rename replaces a file, and that needs a name to start from.
  const std::string interim = Path(target_).parent() / fmt::format(".riskgate-{}-{}", getpid(), now());
  const HeldSignals held;
  if ((link_as(file_, interim) || settle(copy_as(file_, interim))) && rename_file(interim, target_)) return;
  const int cause = errno;
  remove_file(interim);
  errno = cause;
  fail_system("cannot write", path_);
}

}  // namespace riskgate
