#pragma once

#include <sys/types.h>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace riskgate {

// Owns a file descriptor.
class File {
 public:
  explicit File(int descriptor = -1) : descriptor_(descriptor) {}
  File(File&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  File& operator=(File&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
  }
  ~File();

  int descriptor() const { return descriptor_; }
  explicit operator bool() const { return descriptor_ >= 0; }

 private:
  int descriptor_;
};

std::string join_path(std::string_view folder, std::string_view name);
// Empty for a bare name, and "/" below the root.
std::string_view parent_path(std::string_view path);
std::string_view file_name(std::string_view path);

constexpr std::size_t k_default_file_limit = 256U << 20;

// Nothing when the file does not exist. Throws Error when it is unreadable, over the limit or no regular file,
// so that a FIFO cannot hold the reader.
std::optional<std::string> read_file_if_present(const std::string& path, std::size_t limit = k_default_file_limit);
std::string read_file(const std::string& path, std::size_t limit = k_default_file_limit);
// Like read_file_if_present, but a longer file gives its first `count` bytes.
std::optional<std::string> read_file_start(const std::string& path, std::size_t count);

// False, with errno set, when not all of it could be written.
bool write_all(int descriptor, std::string_view bytes);

// A reader sees the old content or the new, even after a crash. An existing file keeps its permissions, and a symlink
// keeps pointing at it.
void replace_file(const std::string& path, std::string_view content, mode_t mode_if_new = 0644);

// An empty file with no name, in the temp folder. It holds no descriptor when none can be made.
File temporary_file();

// Throws Error for a file that its owner made read-only and for a link to nowhere, both of which replace_file would
// pass.
void require_replaceable(const std::string& path);

// Creates the folder and its missing parents.
void make_folders(const std::string& path, mode_t mode = 0755);

bool path_exists(const std::string& path);
bool is_folder(const std::string& path);
// The names in the folder, sorted. None when it cannot be read.
std::vector<std::string> list_folder(const std::string& path);
// With every symlink resolved. Nothing when the path does not exist.
std::optional<std::string> real_path(const std::string& path);
// Whether the paths lead to one file, by any spelling or link, or would once it is created.
bool same_file(const std::string& one, const std::string& other);

// Waits for an exclusive lock on the file, which is created if need be, and holds it as long as the result lives.
File lock_file(const std::string& path);

}  // namespace riskgate
