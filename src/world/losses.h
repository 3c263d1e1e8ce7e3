#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "facts/effect.h"
#include "world/path_set.h"
#include "world/workspace.h"

namespace riskgate {

// What an effect takes from the working tree.
enum class Stake : std::uint8_t {
  path,      // The file, the folder, or whatever the pattern matches.
  unstaged,  // Changes to the paths that are not in the index.
  changes,   // All changes to the tracked files among the paths.
  clean,     // What `git clean` would remove. The "paths" are a folder, then its arguments.
  worktree,  // All changes and new files in the worktree at the path.
};

struct LossReport {
  bool is_nothing = false;  // Git, a build or the conversation itself can give back all of it.
  bool is_absent = false;
  bool is_tracked = false;  // Git tracks it, whatever its name suggests.
  bool is_folder = false;   // One that git does not ignore.
  std::vector<Loss> losses;
};

// What would be lost in one repository. Every question is prepared before the first is answered.
class Losses {
 public:
  // What a path below the repository is, by its name.
  using Classify = Facts (*)(std::string_view relative);

  Losses(const Workspace& workspace, Repository repository, Classify classify)
      : workspace_(workspace), repository_(std::move(repository)), classify_(classify) {}

  void prepare(Stake stake, const std::vector<std::string>& paths);
  // Nothing when git cannot tell.
  std::optional<LossReport> of(Stake stake, const std::vector<std::string>& paths);

 private:
  // Git's two letters for each path that is not committed and unchanged. Ignored folders end in a slash.
  using States = std::map<std::string, std::string, std::less<>>;

  bool is_generated(std::string_view name) const { return classify_(name).has(Fact::generated); }
  std::string relative(std::string_view path) const;
  std::vector<std::string> matches(const std::string& path) const;
  const std::optional<States>& states();
  std::optional<bool> is_tracked(const std::string& path);
  std::optional<LossReport> of_deleting(const std::string& pattern);
  std::optional<LossReport> of_deleting_one(const std::string& path);
  Loss::Owner owner_of(const FileStatus& status) const;
  std::optional<LossReport> of_deleting_ignored(const std::string& path) const;
  std::optional<LossReport> of_discarding(Stake stake, const std::vector<std::string>& paths);
  std::optional<LossReport> of_cleaning(const std::vector<std::string>& arguments) const;

  const Workspace& workspace_;
  Repository repository_;
  Classify classify_;
  std::vector<std::string> status_paths_;
  std::vector<std::string> build_paths_;
  bool needs_new_files_ = false;
  // Empty until git is asked, and when it gives no answer. The workspace runs it only once for a question.
  std::optional<States> states_;
  std::optional<PathSet> tracked_;
};

}  // namespace riskgate
