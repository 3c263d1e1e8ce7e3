#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/core/working_tree.h"

namespace riskgate {

struct Loss {
  bool is_nothing = false;
  bool is_absent = false;
  bool is_tracked = false;         // Git tracks it, whatever its name suggests.
  std::vector<std::string> files;  // Those of which no copy exists.
  std::string_view wording;        // With {files} for them, and {} for the effect's target.
};

// What would be lost in one repository. Every question is prepared before the first is answered.
class Losses {
 public:
  Losses(const Workspace& workspace, Repository repository)
      : workspace_(workspace), repository_(std::move(repository)) {}

  void prepare(Stake stake, const std::vector<std::string>& paths);
  // Nothing when git cannot tell.
  std::optional<Loss> of(Stake stake, const std::vector<std::string>& paths);

 private:
  // Git's two letters for each path that is not committed and unchanged. Ignored folders end in a slash.
  using States = std::map<std::string, std::string, std::less<>>;

  std::string relative(std::string_view path) const;
  std::vector<std::string> matches(const std::string& path) const;
  const States* states();
  std::optional<bool> is_tracked(const std::string& path);
  std::optional<Loss> of_deleting(const std::string& pattern);
  std::optional<Loss> of_deleting_one(const std::string& path);
  std::optional<Loss> of_deleting_ignored(const std::string& path) const;
  std::optional<Loss> of_discarding(Stake stake, const std::vector<std::string>& paths);
  std::optional<Loss> of_cleaning(const std::vector<std::string>& arguments) const;

  const Workspace& workspace_;
  Repository repository_;
  std::vector<std::string> status_paths_;
  std::vector<std::string> build_paths_;
  bool needs_new_files_ = false;
  std::optional<std::optional<States>> states_;
  std::optional<std::optional<PathSet>> tracked_;
};

}  // namespace riskgate
