#include "measure/sources/locate.h"

#include <algorithm>

#include "agents/agent.h"
#include "base/error.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/text.h"
#include "store/log.h"

namespace riskgate {
namespace {

// It also ends a loop of symlinks.
constexpr std::size_t k_deepest = 12;

void add_files_below(const std::string& folder, std::size_t depth, std::vector<std::string>& files) {
  for (const std::string& name : list_folder(folder.empty() ? "." : folder)) {
    std::string path = Path(folder) / name;
    if (!is_folder(path)) {
      files.push_back(std::move(path));
    } else if (depth > 0) {
      add_files_below(path, depth - 1, files);
    }
  }
}

std::vector<std::string> files_matching(const std::string& folder, const std::string& pattern) {
  const auto slashes = static_cast<std::size_t>(std::count(pattern.begin(), pattern.end(), '/'));
  std::vector<std::string> files;
  add_files_below(folder, contains(pattern, "**") ? k_deepest : slashes, files);
  const std::size_t prefix = (Path(folder) / "").size();
  std::erase_if(files, [&](const std::string& path) { return !path_glob_matches(pattern, path.substr(prefix)); });
  // This order puts a session just before its subagents.
  std::sort(files.begin(), files.end());
  return files;
}

std::vector<std::string> files_of_history() {
  std::vector<std::string> files;
  for (const Agent* agent : all_agents()) {
    try {
      const std::vector<std::string> own = files_matching(agent->history_folder(), std::string(agent->history_pattern));
      files.insert(files.end(), own.begin(), own.end());
    } catch (const Error&) {
      continue;  // Without a home folder, only an agent whose variable is set has a history.
    }
  }
  return files;
}

}  // namespace

std::string place_of_source(const std::string& source, const Places& places) {
  if (source == k_log_source) return log_folder(places.state_folder);
  if (source != k_history_source) return expand_home(source, places.home);
  return default_agent().history_folder() + " or the other agents' histories";
}

std::vector<std::string> files_of_source(const std::string& source, const Places& places) {
  if (source == k_log_source) return log_files(places.state_folder);
  if (source == k_history_source) return files_of_history();
  const std::string path = place_of_source(source, places);
  if (is_folder(path)) return files_matching(path, "**/*.jsonl");
  if (path_exists(path)) return {path};
  const std::size_t wildcard = path.find_first_of("*?");
  if (wildcard == std::string::npos) return {};
  const std::string folder = path.substr(0, path.rfind('/', wildcard) + 1);
  return files_matching(folder, path.substr(folder.size()));
}

}  // namespace riskgate
