// What git's commands put at stake in the working tree.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/programs/rules/firing.h"

namespace riskgate {

inline bool is_head(std::string_view revision) { return revision.empty() || revision == "HEAD" || revision == "@"; }

// The whole working tree, wherever in it the shell stands.
Location top_of_tree(const Firing& call);

// Adds a discard for each pathspec that picks files. Each gets the stake, with its own path and with those that
// exclude. `facts` go to each effect; a pathspec that may be a folder adds `tree`, unless they have `maybe`.
void discard_paths(const Firing& call, const Values& pathspecs, Stake stake, const Facts& facts = {});

// Absolute, for those that pick files and can be followed.
std::vector<std::string> plain_pathspecs(const Firing& call, const Values& pathspecs);

// Whether they pick the file, whose path is absolute. Without any, all are picked.
bool pathspecs_pick(const Firing& call, const GitTree& tree, const Values& pathspecs, const std::string& file);

// A merge or the like that is given up. What was resolved by hand cannot be told from what git merged, so all is saved.
Stream abort_merge(const Firing& call);

// The branches go, or move to the revision. Names that are only known at run time may be any but the current one.
void drop_branches(const Firing& call, const Values& names, const std::string& moves_to = "");

}  // namespace riskgate
