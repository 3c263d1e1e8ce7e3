#pragma once

#include <string>

#include "analysis/analysis.h"
#include "gate/entry.h"

// What an entry of `[[trust]]` or `always_ask` matches. One that adds an ask is read more widely than one that removes
// it.
namespace riskgate {

enum class Breadth { narrow, wide };

// One name for a project's folder, whichever symlink or worktree it is reached by.
std::string canonical_project(const std::string& folder);

// What an entry's `conversation` must be to hold for this call.
std::string conversation_of(const Action& action);

// Whether the entry is still in force, and holds in the action's conversation, and in its project or a worktree of
// that.
bool applies(const Entry& entry, const Action& action);

// The places in Analysis::commands of those that a command entry matches. Only a wide match needs a library.
std::vector<int> matching_commands(const Entry& entry, const Action& action, const Analysis& analysis, Breadth breadth,
                                   const Library* library = nullptr);

// For an entry of the other kinds.
bool matches_effect(const Entry& entry, const Action& action, const Effect& effect, Breadth breadth);
bool matches_whole_call(const Entry& entry, const Action& action);

// An absolute path as a path entry would name it: from the project or its worktree, else from ~ or the root.
std::string path_pattern_for(const std::string& path, const Action& action);

}  // namespace riskgate
