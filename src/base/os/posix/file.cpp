#include "base/os/file.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace riskgate {
namespace {

int open_flags(File::Use use) {
  switch (use) {
    case File::Use::read: return O_RDONLY | O_NONBLOCK;
    case File::Use::stream: return O_RDONLY;
    case File::Use::append: return O_RDWR | O_CREAT | O_APPEND | O_NONBLOCK;
    case File::Use::update: return O_RDWR | O_CREAT | O_NONBLOCK;
    case File::Use::overwrite: return O_WRONLY | O_CREAT | O_TRUNC | O_NONBLOCK;
    default: return O_WRONLY | O_CREAT | O_EXCL;
  }
}

template <typename Transfer>
std::optional<std::size_t> uninterrupted(Transfer transfer) {
  ssize_t count = 0;
  while ((count = transfer()) < 0) {
    if (errno != EINTR) return std::nullopt;
  }
  return count;
}

}  // namespace

File::File(Path path, Use use) : handle_(open(path.string().c_str(), open_flags(use) | O_CLOEXEC | O_NOCTTY, 0600)) {}

File::~File() {
  if (is_owned_ && handle_ >= 0) close(handle_);
}

File File::standard_input() { return {STDIN_FILENO, false}; }
File File::standard_output() { return {STDOUT_FILENO, false}; }
File File::standard_error() { return {STDERR_FILENO, false}; }
File File::to_lock_folder(Path folder) { return {folder, Use::read}; }

bool File::is_terminal() const { return isatty(handle_) != 0; }

bool File::is_device() const {
  struct stat found {};
  return fstat(handle_, &found) == 0 && S_ISCHR(found.st_mode);
}

bool File::becomes_readable(int timeout_ms) const {
  pollfd waiting{handle_, POLLIN, 0};
  return poll(&waiting, 1, timeout_ms) != 0;
}

std::optional<std::size_t> File::read_onto(std::string& bytes, std::size_t most) const {
  const std::size_t size = bytes.size();
  bytes.resize(size + most);
  const std::optional<std::size_t> count = uninterrupted([&] { return read(handle_, bytes.data() + size, most); });
  bytes.resize(size + count.value_or(0));
  return count;
}

std::optional<std::string> File::read_at(std::size_t offset, std::size_t count) const {
  std::string bytes(count, '\0');
  for (std::size_t filled = 0; filled < bytes.size();) {
    const std::optional<std::size_t> more = uninterrupted(
        [&] { return pread(handle_, bytes.data() + filled, count - filled, static_cast<off_t>(offset + filled)); });
    if (!more) return std::nullopt;
    if (*more == 0) bytes.resize(filled);
    filled += *more;
  }
  return bytes;
}

bool File::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const std::optional<std::size_t> count =
        uninterrupted([&] { return ::write(handle_, bytes.data(), bytes.size()); });
    if (!count) return false;
    bytes.remove_prefix(*count);
  }
  return true;
}

std::optional<std::size_t> File::append(std::string_view bytes) const {
  const ssize_t count = ::write(handle_, bytes.data(), bytes.size());
  if (count == static_cast<ssize_t>(bytes.size())) return std::max<off_t>(lseek(handle_, 0, SEEK_CUR), 0);
  if (count >= 0) errno = ENOSPC;
  return std::nullopt;
}

bool File::sync() const { return fsync(handle_) == 0; }
bool File::lock() const { return flock(handle_, LOCK_EX) == 0; }
bool File::try_lock() const { return flock(handle_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }

}  // namespace riskgate
