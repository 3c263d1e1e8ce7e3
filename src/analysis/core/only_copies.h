// The one test that every delete, discard and overwrite passes through: which of the files that it takes are the only
// copy. That is content which git does not hold and a build does not make again. In doubt, a file is the only copy.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "analysis/core/locator.h"
#include "facts/saving.h"
#include "world/git_tree.h"

namespace riskgate {

// One file, or some commits, that an effect takes.
struct Taken {
  Endangered original;
  Loss loss;
  bool is_lost = true;          // False for what is only worth saving, such as a link or a conflict's marks.
  bool is_only_staged = false;  // A plain `git commit` would hold it.
  bool is_nested = false;       // In another repository than the one that was asked about.
  bool is_unwatched = false;
};

struct Takings {
  std::vector<Taken> taken;
  bool is_complete = true;     // Otherwise there may be more.
  bool has_committed = false;  // Git holds some of it.
  bool is_absent = true;
  Facts facts;
};

// As a linker writes it: ELF, or Mach-O for one processor.
bool is_linked_program(const Workspace& workspace, const std::string& path);

// Paths are absolute, and have no link among their folders.
class OnlyCopies {
 public:
  using Picks = std::function<bool(const UnsettledPath&)>;

  OnlyCopies(const Workspace& workspace, const Locator& locator) : workspace_(workspace), locator_(locator) {}

  // Null outside a repository, and in one that is no project, such as the home folder.
  GitTree* project_tree(const std::string& folder);
  GitTree* any_tree(const std::string& folder);

  // What the pattern matches on the disk, as a shell would find it. `**` stands for any folders.
  std::vector<std::string> matches(const std::string& pattern, Takings& takings);
  std::vector<std::string> files_below(const std::string& folder, Takings& takings);
  void expect(const std::string& path);
  // A file, or a folder with all that is in it. `in_project` widens what counts as output.
  void take(const std::string& path, bool in_project, Takings& takings);
  // A file that is saved whatever git says, and is no loss.
  void take_for_saving(const std::string& path, Takings& takings);
  // The paths below a folder that git lists and that `picks` chooses. Says whether git answered.
  bool take_unsettled(GitTree& tree, const std::string& folder, bool with_new_files, const Picks& picks,
                      Takings& takings);
  void take_staged_version(const GitTree& tree, const UnsettledPath& file, Takings& takings) const;

 private:
  // Where a walk stands.
  struct Setting {
    std::string base;  // Names count from here.
    Fact state = Fact::untracked;
    bool in_project = true;
  };

  Setting setting_of(const std::string& path, bool in_project);
  bool may_visit(const std::string& path, Takings& takings);
  FileStatus status(const std::string& path) const { return workspace_.status(path).value_or(FileStatus()); }
  void take_in_tree(GitTree& tree, const std::string& path, const FileStatus& found, const Setting& setting,
                    Takings& takings);
  void take_listed(const UnsettledPath& listed, Setting setting, Takings& takings);
  void take_repository(const std::string& folder, Setting setting, Takings& takings);
  void walk(const std::string& path, const Setting& setting, Takings& takings);
  Taken* take_file(const std::string& path, const FileStatus& found, const Setting& setting, Takings& takings);
  bool is_output_folder(const std::string& folder, const Setting& setting);
  bool is_output(const std::string& path, const FileStatus& found, const Facts& facts, const Setting& setting);
  bool has_output_marker(const std::string& folder);

  const Workspace& workspace_;
  const Locator& locator_;
  std::map<std::string, GitTree> trees_;  // By root.
  std::map<std::string, GitTree*, std::less<>> trees_by_folder_;
  std::map<std::string, bool, std::less<>> marked_folders_;
  std::size_t visits_ = 0;
};

}  // namespace riskgate
