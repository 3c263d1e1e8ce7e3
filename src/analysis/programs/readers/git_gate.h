#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "analysis/programs/rules/firing.h"

// What git does to the gate's own settings. Elsewhere its work loses nothing, since history has a copy; but a policy
// that is only in history guards nothing.
namespace riskgate {

// The repository in which the command runs.
std::optional<Repository> repository_of(const Firing& call);
// With links resolved, as git sees it. Nothing for a pathspec that we cannot follow.
std::optional<std::string> real_pathspec(const Firing& call, const Value& path);

// The files that the pathspec matches are removed.
void note_gate_removed(const Firing& call, const Value& pathspec);
// They get a revision's content, or the index's when there is none.
void note_gate_restored(const Firing& call, const Value& pathspec, std::string_view revision);
// HEAD moves to the revision, and uncommitted changes stay.
void note_gate_switched(const Firing& call, std::string_view revision);
// The untracked ones among them are removed.
void note_gate_cleaned(const Firing& call, const Value& pathspec, bool also_ignored);
void note_gate_stashed(const Firing& call, const Value& pathspec, bool also_untracked, bool also_ignored);

}  // namespace riskgate
