#include "store/notices.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <optional>
#include <utility>
#include <vector>

#include "base/error.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/process.h"
#include "store/state_path.h"

namespace riskgate {
namespace {

constexpr std::size_t k_most_markers = 256;
constexpr std::string_view k_unlogged_read = "unlogged read";

// Drops the older half at once, so that most calls only count the names.
void drop_old_markers(const std::string& folder, const std::string& newest) {
  const std::vector<std::string> names = list_folder(folder);
  if (names.size() <= k_most_markers) return;
  std::vector<std::pair<time_t, std::string>> markers;
  for (const std::string& name : names) {
    std::string path = join_path(folder, name);
    struct stat status {};
    if (path != newest && stat(path.c_str(), &status) == 0) markers.emplace_back(status.st_mtime, std::move(path));
  }
  std::sort(markers.begin(), markers.end());
  for (std::size_t i = 0; i + k_most_markers / 2 < markers.size(); ++i) unlink(markers[i].second.c_str());
}

// In a folder that others share, the name may be someone else's, or a link to anywhere.
bool make_own_folder(const std::string& path) {
  mkdir(path.c_str(), 0700);
  struct stat status {};
  return lstat(path.c_str(), &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == geteuid();
}

// Whether the marker is new. Nothing when it cannot be made.
std::optional<bool> place_marker(const std::string& folder, const std::string& name) {
  const std::string marker = join_path(folder, name);
  const File created(open(marker.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
  if (!created) return errno == EEXIST ? std::optional(false) : std::nullopt;
  drop_old_markers(folder, marker);
  return true;
}

std::optional<bool> mark_in_state(const std::string& state_folder, const std::string& name) try {
  if (state_folder.empty()) return std::nullopt;
  const std::string folder = join_path(state_folder, "notices");
  make_folders(folder, 0700);
  return place_marker(folder, name);
} catch (const Error&) {
  return std::nullopt;
}

std::optional<bool> mark_in_temporary_folder(const std::string& name) {
  const std::string folder =
      fmt::format("{}/riskgate-notices-{}", environment_variable("TMPDIR").value_or("/tmp"), geteuid());
  return folder.starts_with('/') && make_own_folder(folder) ? place_marker(folder, name) : std::nullopt;
}

std::string marker_name(std::string_view conversation, std::string_view notice) {
  return sha256(fmt::format("{}\n{}", conversation, notice)).substr(0, 24);
}

}  // namespace

bool claim_notice(const std::string& state_folder, std::string_view conversation, std::string_view notice) {
  const std::string name = marker_name(conversation, notice);
  if (const std::optional<bool> first = mark_in_state(state_folder, name)) return *first;
  return mark_in_temporary_folder(name).value_or(true);
}

void note_unlogged_read(const std::string& state_folder, std::string_view conversation) {
  mark_in_state(state_folder, marker_name(conversation, k_unlogged_read));
}

bool had_only_unlogged_reads(const std::string& state_folder, std::string_view conversation) {
  const auto marked = [&](std::string_view notice) {
    return path_exists(join_path(state_path(state_folder, "notices"), marker_name(conversation, notice)));
  };
  return marked(k_unlogged_read) && !marked(k_log_unwritable);
}

}  // namespace riskgate
