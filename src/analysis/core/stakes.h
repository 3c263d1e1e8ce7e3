#pragma once

#include <string>
#include <vector>

#include "analysis/core/only_copies.h"

namespace riskgate {

// What an effect takes from the disk or from git.
struct Stake {
  enum class Kind : std::uint8_t {
    // `path` is on the disk.
    path,     // The file, the folder, or whatever the pattern matches.
    content,  // What the file holds. Where `source` is a folder or a pattern, what its files land on.
    copy,     // The same, for a file that is saved and nothing more.
    files,    // What each of the files in `words` holds. They are sorted.
    below,    // The only copies in a folder, which itself stays.
    machine,  // A folder above the home folder, of which nothing is saved.
    // `path` is a pathspec.
    unstaged,  // Changes that are not in the index.
    changes,   // All changes to tracked files.
    clean,     // What `git clean` removes with the `words` as its flags.
    // `path` is the top of a working tree.
    rewind,     // All changes, and the commits that the branch `source` loses by moving to the revision in `words`.
    worktree,   // All changes, and all new files.
    leftovers,  // Only the files that git ignores.
    branches,   // Those in `words` go, or move to the revision `source`.
    stashes,    // The one in `words`, or else all.
  };
  Kind kind = Kind::path;
  std::string path;
  std::string source;
  std::vector<std::string> words;
  std::vector<std::string> excluded;  // Pathspecs.
  std::vector<std::string> added;     // Pathspecs whose new files the call has put into the index by then.
  bool in_project = true;
  bool is_for_saving = false;  // It tells nothing of its effect.
  bool is_precaution = false;  // Only the running call knows which part of it goes, if any.
  bool was_moved = false;      // The call has moved it to where the effect takes it.
  bool with_new_files = false;
  bool with_submodules = false;
  bool picks_a_side = false;  // In a conflict, both sides are committed.

  bool is_gits() const { return kind >= Kind::unstaged; }
};

// Announcing every stake before the first is worked out saves runs of git.
void announce(const Stake& stake, OnlyCopies& copies, const Workspace& workspace);
Takings takings_of(const Stake& stake, OnlyCopies& copies, const Workspace& workspace);

}  // namespace riskgate
