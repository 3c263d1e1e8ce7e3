// Branches, stashes and staged files. An id would do at first, but git prunes what no ref reaches, so a pack of the
// commits is kept too. Everything throws Error.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "facts/saving.h"
#include "undo/record.h"

namespace riskgate {

// With their content.
std::vector<std::pair<RecordEntry, std::string>> entries_of_git_object(const Endangered& original,
                                                                       const std::string& project,
                                                                       const Deadline& deadline);

// `saved` is the content of a branch's or a stash's entry.
bool has_git_ref(const RecordEntry& entry, const Json& saved);
void unpack_git_objects(const RecordEntry& entry, std::string_view pack);
// Refs are only ever created. Says in words what is there now.
std::string restore_git_ref(const RecordEntry& entry, const Json& saved);

// What git can bring back of the paths that a call deleted.
struct LeftToGit {
  std::string root;
  std::vector<std::string> pathspecs;  // These and the files are relative to the root.
  std::vector<std::string> files;
  bool is_deletion_staged = false;
};
LeftToGit left_to_git(const std::string& project, const std::vector<std::string>& deleted);

}  // namespace riskgate
