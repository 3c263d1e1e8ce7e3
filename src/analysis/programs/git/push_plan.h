#pragma once

#include <string>
#include <vector>

#include "analysis/programs/git/git_state.h"

// Where a push goes, by the rules of git-push(1), without contacting the remote.
namespace riskgate {

struct RefUpdate {
  std::string source;  // The local ref's full name, where there is one.
  Value name;          // On the remote, without refs/heads/ or refs/tags/. It has a * when its refs cannot be listed.
  bool is_tag = false;
  bool forces = false;
  bool deletes = false;
};

// The remote of a push that names none.
std::string default_push_remote(GitState& git);

// With no refspecs, the config chooses. Where git would refuse for want of an upstream, it is the current branch.
std::vector<RefUpdate> plan_push(GitState& git, const std::string& remote, const Values& refspecs);

// The annotated tags that --follow-tags would add to these updates, as far as the repository shows.
std::vector<std::string> unsent_tags(GitState& git, const std::string& remote, const std::vector<RefUpdate>& updates);

}  // namespace riskgate
