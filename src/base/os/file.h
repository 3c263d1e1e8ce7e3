#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/os/disk.h"

namespace riskgate {

// An open file, pipe or standard stream. Nothing throws: after a failure, see last_failure() and fail_system().
class File {
 public:
  // A file that is created is its owner's alone. Only `stream` waits for the other end of a FIFO.
  enum class Use : std::uint8_t { read, stream, append, update, overwrite, create_new };

  File() = default;
  File(Path path, Use use);
  File(File&& other) noexcept { *this = std::move(other); }
  File& operator=(File&& other) noexcept {
    std::swap(handle_, other.handle_);
    std::swap(is_owned_, other.is_owned_);
    return *this;
  }
  ~File();

  static File standard_input();
  static File standard_output();
  static File standard_error();
  // Its lock stands for the whole folder.
  static File to_lock_folder(Path folder);

  explicit operator bool() const { return handle_ >= 0; }
  FileStatus status() const;
  bool is_terminal() const;
  // A terminal, or the null device.
  bool is_device() const;

  bool becomes_readable(int timeout_ms) const;
  // Adds what has arrived, and returns how much that was: 0 at the end.
  std::optional<std::size_t> read_onto(std::string& bytes, std::size_t most = 64U << 10) const;
  // Fewer where the file ends.
  std::optional<std::string> read_at(std::size_t offset, std::size_t count) const;

  bool write(std::string_view bytes) const;
  // In one piece, or it fails, so that no other process's bytes come between. Returns the offset where it ends.
  std::optional<std::size_t> append(std::string_view bytes) const;
  // Waits until it is on the disk.
  bool sync() const;

  // An exclusive lock, held while the file is open.
  bool lock() const;
  // False only when another process has it.
  bool try_lock() const;

  // For base/os/ alone.
  File(int handle, bool is_owned) : handle_(handle), is_owned_(is_owned) {}
  int handle() const { return handle_; }

 private:
  int handle_ = -1;
  bool is_owned_ = true;
};

}  // namespace riskgate
