#include "gate/policies.h"

#include <set>
#include <string_view>

#include "base/files.h"
#include "base/text.h"

namespace riskgate {
namespace {

// Each costs a system call. The conversation's own folders come first.
constexpr std::size_t k_most_folders_searched = 256;

bool has_policy(std::string_view folder) { return path_exists(Path(folder) / ".riskgate"); }

// The home folder and the root are no project, so a policy there holds only for a conversation that begins there.
bool is_below_the_top(std::string_view folder, std::string_view home) {
  return Path(folder).is_absolute_here() && !Path(folder).is_root() && folder != home;
}

}  // namespace

std::vector<std::string> policy_folders(const std::string& folder, const std::string& home) {
  if (!Path(folder).is_absolute_here()) return {};
  std::vector<std::string> found;
  std::string_view next = folder;
  do {
    if (has_policy(next)) found.emplace_back(next);
    if (next == home || path_exists(Path(next) / ".git")) break;
    next = Path(next).parent().text();
  } while (is_below_the_top(next, home));
  return found;
}

std::vector<const ProjectPolicy*> Policies::over(const Action& action, const Analysis& analysis) {
  std::vector<const ProjectPolicy*> found;
  std::set<std::string, std::less<>> searched;
  const auto search_upward = [&](std::string_view folder) {
    for (; is_below_the_top(folder, action.home); folder = Path(folder).parent().text()) {
      if (searched.size() == k_most_folders_searched || !searched.emplace(folder).second) return;
      if (has_policy(folder)) found.push_back(&read(std::string(folder)));
    }
  };
  if ((Path(action.project).is_root() || action.project == action.home) && has_policy(action.project))
    found.push_back(&read(action.project));
  search_upward(action.project);
  search_upward(real_path(action.project).value_or(""));
  search_upward(action.cwd);
  for (const Effect& effect : analysis.effects) search_upward(Path(effect.path).parent().text());
  return found;
}

const ProjectPolicy& Policies::read(const std::string& folder) {
  const std::lock_guard lock(mutex_);
  const auto [entry, is_new] = read_.try_emplace(folder);
  if (is_new) entry->second = {folder, load_project_config(folder)};
  return entry->second;
}

}  // namespace riskgate
