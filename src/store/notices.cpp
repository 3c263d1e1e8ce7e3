#include "store/notices.h"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "base/error.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/os/file.h"
#include "store/state_path.h"

namespace riskgate {
namespace {

constexpr std::size_t k_most_markers = 256;
constexpr std::string_view k_unlogged_read = "unlogged read";

// Drops the older half at once, so that most calls only count the names.
void drop_old_markers(const std::string& folder, const std::string& newest) {
  const std::vector<std::string> names = list_folder(folder);
  if (names.size() <= k_most_markers) return;
  std::vector<std::pair<Timestamp, std::string>> markers;
  for (const std::string& name : names) {
    const std::string path = Path(folder) / name;
    if (path != newest) markers.emplace_back(status_of(path).modified, path);
  }
  std::sort(markers.begin(), markers.end());
  for (std::size_t i = 0; i + k_most_markers / 2 < markers.size(); ++i) remove_file(markers[i].second);
}

// Whether the marker is new. Nothing when it cannot be made.
std::optional<bool> place_marker(const std::string& folder, const std::string& name) {
  const std::string marker = Path(folder) / name;
  const File created(marker, File::Use::create_new);
  if (!created) return last_failure() == SystemFailure::exists ? std::optional(false) : std::nullopt;
  drop_old_markers(folder, marker);
  return true;
}

std::optional<bool> mark_in_state(const std::string& state_folder, const std::string& name) try {
  if (state_folder.empty()) return std::nullopt;
  const std::string folder = Path(state_folder) / "notices";
  make_folders(folder, ReadableBy::owner);
  return place_marker(folder, name);
} catch (const Error&) {
  return std::nullopt;
}

std::string marker_name(std::string_view conversation, std::string_view notice) {
  return sha256(fmt::format("{}\n{}", conversation, notice)).substr(0, 24);
}

}  // namespace

bool claim_notice(const std::string& state_folder, std::string_view conversation, std::string_view notice) {
  const std::string name = marker_name(conversation, notice);
  if (const std::optional<bool> first = mark_in_state(state_folder, name)) return *first;
  const std::optional<std::string> folder = own_temporary_folder("riskgate-notices");
  return !folder || place_marker(*folder, name).value_or(true);
}

void note_unlogged_read(const std::string& state_folder, std::string_view conversation) {
  mark_in_state(state_folder, marker_name(conversation, k_unlogged_read));
}

bool had_only_unlogged_reads(const std::string& state_folder, std::string_view conversation) {
  const auto marked = [&](std::string_view notice) {
    return path_exists(Path(state_path(state_folder, "notices")) / marker_name(conversation, notice));
  };
  return marked(k_unlogged_read) && !marked(k_log_unwritable);
}

}  // namespace riskgate
