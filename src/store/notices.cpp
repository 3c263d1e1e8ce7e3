#include "store/notices.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <utility>
#include <vector>

#include "base/error.h"
#include "base/files.h"
#include "base/hash.h"

namespace riskgate {
namespace {

constexpr std::size_t k_most_markers = 256;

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

}  // namespace

bool claim_notice(const std::string& state_folder, std::string_view conversation, std::string_view notice) try {
  if (state_folder.empty()) return true;
  const std::string folder = join_path(state_folder, "notices");
  const std::string marker = join_path(folder, sha256(fmt::format("{}\n{}", conversation, notice)).substr(0, 24));
  make_folders(folder, 0700);
  const File created(open(marker.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
  if (!created) return errno != EEXIST;
  drop_old_markers(folder, marker);
  return true;
} catch (const Error&) {
  return true;
}

}  // namespace riskgate
