#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/programs/rules/reader_call.h"

namespace riskgate {

constexpr std::string_view k_branch_prefix = "refs/heads/";
constexpr std::string_view k_tag_prefix = "refs/tags/";

using GitCall = ReaderCall<Reader::git_push, Reader::git_checkout, Reader::git_change_branch, Reader::git_switch,
                           Reader::git_branch, Reader::git_tag, Reader::git_version_tag, Reader::git_add_worktree,
                           Reader::git_config, Reader::git_remote>;
using RefNames = std::set<std::string, std::less<>>;

// The repository as one git command will find it: git's own answers, then what the call has changed before it, then
// the command's own settings. Git is asked on first use. Where it cannot be, only the call's own changes are known.
class GitState {
 public:
  explicit GitState(const GitCall& call);

  // For noting a change.
  RepositoryDraft& draft() const;
  Values& switches() const;
  void add_worktree(const std::string& folder, const Value& branch) const;

  // Unknown when HEAD is detached.
  Value current_branch() const;
  // The same as the drafts name it, for which git is never asked.
  std::string drafted_branch() const;

  bool head_may_be_a_name() const { return call_.context.drafts.git.printed_branch_name; }

  bool is_on_disk() const { return !repository_.root.empty(); }
  // Whether git has told which refs there are.
  bool is_known();
  // The full names of branches and tags.
  const RefNames& local_refs();
  // The remote's branches as last fetched, by their short names.
  RefNames branches_of(const std::string& remote) const;
  // By that remote's word, else by any other's, since a fork has the branches of its original.
  bool is_default_branch(const std::string& remote, std::string_view branch);
  // The ref itself if git knows it already, else where it will start.
  std::string revision_of(const std::string& ref);

  // A key is in git's own spelling: lower case, apart from a subsection.
  const std::vector<std::string>& settings(const std::string& key);
  std::string setting(const std::string& key);
  bool is_enabled(const std::string& key);
  std::vector<std::string> remotes();

  // The lines that a command prints. It must only read.
  std::optional<std::vector<std::string>> ask_git(const std::vector<std::string>& arguments) const;

 private:
  std::string branch_named(const std::string& drafted) const;
  void load_refs();
  void load_config();
  void apply(const GitSetting& change);
  void set_upstream(const BranchDraft& branch);

  GitCall call_;
  Repository repository_;  // Its folders are empty when there is none to be had.
  bool refs_are_loaded_ = false;
  bool refs_are_known_ = false;
  RefNames stored_refs_;
  RefNames refs_;
  std::map<std::string, std::string> default_branches_;  // By remote.
  std::optional<std::map<std::string, std::vector<std::string>>> config_;
};

}  // namespace riskgate
