#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "analysis/core/drafts.h"
#include "world/workspace.h"

namespace riskgate {

// What an effect takes from the working tree.
enum class Stake : std::uint8_t {
  path,      // The file, the folder, or whatever the pattern matches.
  unstaged,  // Changes to the paths that are not in the index.
  changes,   // All changes to the tracked files among the paths.
  clean,     // What `git clean` would remove. The "paths" are a folder, then its arguments.
  worktree,  // All changes and new files in the worktree at the path.
};

// Works out what deletes and discards would lose. Questions are gathered, so that one run of git answers many.
class WorkingTree {
 public:
  explicit WorkingTree(const Workspace& workspace) : workspace_(workspace) {}

  // The disk tells the truth only about what no earlier part of the call can have changed.
  void note(const Effect& effect);
  void note_unknown_change() { so_far_.changed = so_far_.moved = true; }

  void ask(std::size_t effect, Stake stake, std::vector<std::string> paths);
  // Marks each effect that was asked about `recoverable` or `unsaved`, where that can be told.
  void settle(std::vector<Effect>& effects) const;

 private:
  // What the call may have done to files that it does not name.
  struct Doubts {
    bool changed = false;
    bool moved = false;  // So a path that is absent now may hold more than the call's own output by then.
    bool saved = false;
  };

  struct Question {
    std::size_t effect;
    Stake stake;
    std::vector<std::string> paths;
    Doubts doubts;
  };

  const Workspace& workspace_;
  std::vector<Question> questions_;
  PathSet written_;
  Doubts so_far_;
};

}  // namespace riskgate
