#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/clock.h"
#include "base/path.h"

// Files and folders by name.
namespace riskgate {

// Of a new file or folder.
enum class ReadableBy : std::uint8_t { everyone, owner };

struct FileStatus {
  enum class Kind { absent, file, folder, link };
  Kind kind = Kind::absent;
  Timestamp modified = 0;        // Rounded down to the second.
  std::int64_t modified_ns = 0;  // As finely as the disk keeps it.
  unsigned permissions = 0;
  bool is_regular = false;  // A file that is no FIFO, socket or device.
  std::size_t size = 0;
  std::pair<std::uint64_t, std::uint64_t> identity;  // The same under each of its names.

  bool exists() const { return kind != Kind::absent; }
};

// Through any link. What cannot be seen counts as absent.
FileStatus status_of(Path path);
// Of a link itself. Nothing when the system will not say whether it exists.
std::optional<FileStatus> own_status_of(Path path);

// When a file or link was made. Not every disk knows.
std::optional<Timestamp> birth_of(Path path);

struct DiskSpace {
  std::uint64_t total = 0;
  std::uint64_t free = 0;
};
std::optional<DiskSpace> space_at(Path path);

bool path_exists(Path path);
inline bool is_folder(Path path) { return status_of(path).kind == FileStatus::Kind::folder; }
// For a folder, whether files can be made in it.
bool can_write(Path path);
bool can_run(Path path);
// False when the system would have to ask a disk or a server just to find the path. This itself never waits.
bool is_at_hand(Path path);

// Windows logs in to any server that a path names, with the user's credentials. So while this lives, this thread stays
// off every share but those of the given places. Elsewhere no path can do that.
class KnownShares {
 public:
  explicit KnownShares(std::vector<std::string> places) : places_(std::move(places)) { current_ = this; }
  ~KnownShares() { current_ = nullptr; }
  KnownShares(const KnownShares&) = delete;
  KnownShares& operator=(const KnownShares&) = delete;

  // For base/os/windows/.
  static bool allow(Path path);

 private:
  static inline thread_local const KnownShares* current_ = nullptr;
  std::vector<std::string> places_;
};

// The names in the folder, sorted. None when it cannot be read.
std::vector<std::string> list_folder(Path path);
// With every symlink resolved. Nothing when the path does not exist.
std::optional<std::string> real_path(Path path);

// What a symlink holds, as it is written.
std::optional<std::string> read_link(Path path);

// Creates the folder and its missing parents. Throws Error.
void make_folders(Path path, ReadableBy readers = ReadableBy::everyone);
// A folder in the temporary one that is this user's alone, made if need be.
std::optional<std::string> own_temporary_folder(std::string_view name);
// Each says whether it worked.
bool rename_file(Path from, Path to);
bool make_link(Path path, const std::string& target);
bool set_permissions(Path path, unsigned permissions);
bool remove_file(Path path);
bool remove_empty_folder(Path path);

// Why the latest call of base/os/ failed. fail_system() gives it in words.
enum class SystemFailure : std::uint8_t { absent, exists, other };
SystemFailure last_failure();

}  // namespace riskgate
