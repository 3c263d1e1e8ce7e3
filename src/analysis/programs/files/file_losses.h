// What an act on a path puts at stake, and what the conversation must remember of it.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "analysis/core/context.h"

namespace riskgate {

// What an absolute pattern matches on the disk, as a shell would find it.
std::vector<std::string> paths_on_disk(const Context& context, const std::string& pattern);

// Whether the conversation made it, and has moved nothing into it.
bool is_conversations_own(const Context& context, const Location& place);

void note_made(Context& context, const Location& place);
void note_changed(Context& context, const Location& place);
void note_moved(Context& context, const Location& from, const Location& to);

// `effect` is a place among the call's effects.
void stake_deleted(Context& context, const Location& place, std::size_t effect);
// Saves the only copies below the part of the path that is known, or else below the working folder.
void stake_unknown_deleted(Context& context, const Scope& scope, const Location& place, std::size_t effect);

// How a file's content is replaced.
struct Replacement {
  bool is_edit = false;         // The new content is made from the old.
  bool is_destructive = false;  // Nothing of worth takes its place.
  std::string source;           // What is copied or moved there.
};
void stake_replaced_after_move(Context& context, const Location& place, const Replacement& how, std::size_t effect);
void stake_replaced(Context& context, const Location& place, const Replacement& how, std::size_t effect);

}  // namespace riskgate
