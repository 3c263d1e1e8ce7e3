// What git holds of one working tree, and what it does not.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"
#include "world/path_set.h"
#include "world/workspace.h"

namespace riskgate {

// A path that is not committed and unchanged, with the two letters of `git status`. It is a folder where git does not
// look inside: one that it ignores, or another repository.
struct UnsettledPath {
  std::string path;  // Absolute.
  char staged = ' ';
  char working = ' ';

  bool is_untracked() const { return working == '?'; }
  bool is_ignored() const { return working == '!'; }
  bool is_tracked() const { return !is_untracked() && !is_ignored(); }
  bool is_unmerged() const { return staged == 'U' || working == 'U' || (staged == working && contains("AD", staged)); }
  // The index has a version that is neither the commit's nor the file's.
  bool has_staged_version() const { return !is_unmerged() && contains("MAT", staged) && working != ' '; }
  bool is_skipped() const { return working == k_skipped; }
  // A stash or a commit passes it over.
  bool is_unwatched() const { return is_skipped() || working == k_assumed; }

  static constexpr char k_skipped = 'S';  // Changed under skip-worktree, which git's own discards respect.
  static constexpr char k_assumed = 'H';  // Changed under assume-unchanged, which they do not.
};

// Commits that a ref alone keeps.
struct LoneCommits {
  std::string tip;
  std::size_t count = 0;
  std::vector<std::string> bases;
};

// Paths are absolute, and have no link among their folders. Nothing means that git gave no answer.
class GitTree {
 public:
  GitTree(const Workspace& workspace, Repository repository)
      : workspace_(workspace), repository_(std::move(repository)) {}

  const Repository& repository() const { return repository_; }
  std::string relative(std::string_view path) const;

  // Announces a question, so that one run of git answers many.
  void expect(const std::string& path, bool with_new_files);
  // Those at or below the path. Inside a folder that git ignores, that is the path itself.
  std::optional<std::vector<UnsettledPath>> unsettled(const std::string& path, bool with_new_files);
  // The same for a pathspec whose wildcards cross slashes.
  bool matches(const std::string& pathspec, const std::string& path) const;
  // Whether it tracks more there than placeholders such as .gitkeep.
  std::optional<bool> tracks(const std::string& path);
  // Whether the file was as committed when it had that time of change, in nanoseconds.
  bool was_clean_at(const std::string& path, std::int64_t modified_ns);
  // Those that are checked out.
  std::vector<std::string> submodules() const;
  // The linked ones.
  std::vector<std::string> worktrees() const;

  bool has_commit() const;
  bool is_in_conflict() const;
  // Empty on a detached HEAD.
  std::string current_branch() const;
  // What only `revision` reaches once the `going` branches are gone, and `staying` is not.
  std::optional<LoneCommits> lone_commits(const std::string& revision, const std::vector<std::string>& going,
                                          const std::string& staying = "") const;
  std::optional<std::string> ask(const std::vector<std::string>& arguments) const;

 private:
  using States = std::map<std::string, UnsettledPath, std::less<>>;  // By key().

  bool ignores_case() const;
  std::string key(std::string_view path) const;
  std::vector<std::string> with_pathspecs(std::vector<std::string> arguments, const PathSet& paths) const;
  void load_states();
  bool may_hide_changes() const;
  bool add_hidden_changes(States& states) const;

  const Workspace& workspace_;
  Repository repository_;
  PathSet expected_;
  bool needs_new_files_ = false;
  bool is_loaded_ = false;
  std::optional<States> states_;
  mutable std::optional<bool> ignores_case_;
};

}  // namespace riskgate
