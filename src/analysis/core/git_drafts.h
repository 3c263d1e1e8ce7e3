#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "analysis/core/value.h"
#include "world/repository.h"

namespace riskgate {

struct GitSetting {
  std::string key;
  std::optional<std::string> value;  // Nothing unsets it.
  bool appends = false;              // To the key's earlier values.
};

// A branch that the call makes, or gives another upstream.
struct BranchDraft {
  enum class Tracking : std::uint8_t {
    by_config,  // As branch.autoSetupMerge says.
    direct,     // `start` is its upstream.
    inherit,    // It has the upstream of `start`.
    none,
  };
  std::string name;
  std::string start;
  Tracking tracking = Tracking::by_config;
};

struct TagDraft {
  std::string name;
  bool annotated = false;
};

struct RepositoryDraft {
  std::vector<GitSetting> settings;
  std::vector<BranchDraft> branches;
  std::vector<TagDraft> tags;
};

// What the call itself has done to repositories so far. It is only noted here, so that git runs for a push alone.
// A branch may be named HEAD, for the one that is current on the disk, or @{-1}, for the one before that.
struct GitDrafts {
  std::map<std::string, RepositoryDraft> repositories;  // By Repository::common_folder.
  std::map<std::string, Values> switches;               // Each branch in turn, by Repository::git_folder.
  std::map<std::string, Repository> worktrees;          // New ones, by their folder.
  std::vector<std::string> added;                       // The pathspecs that the next commit will hold.
  std::vector<Effect> staged_secrets;                   // Those of its files that are secrets, until they are reported.
  // The word HEAD may stand for the current branch's name, as `git branch --show-current` prints it.
  bool printed_branch_name = false;
};

}  // namespace riskgate
