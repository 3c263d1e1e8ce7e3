#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "facts/effect.h"
#include "world/losses.h"
#include "world/path_set.h"
#include "world/workspace.h"

namespace riskgate {

// Works out what deletes and discards would lose. Questions are gathered, so that one run of git answers many.
class WorkingTree {
 public:
  explicit WorkingTree(const Workspace& workspace) : workspace_(workspace) {}

  // The disk tells the truth only about what no earlier part of the call can have changed.
  void note(const Effect& effect);
  void note_unknown_change() { so_far_.changed = so_far_.moved = true; }

  void ask(std::size_t effect, Stake stake, std::vector<std::string> paths);
  // Gives each effect that was asked about its losses, and `recoverable` or `unsaved`, where that can be told.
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

  static void apply(LossReport report, const Doubts& doubts, Effect& effect);

  const Workspace& workspace_;
  std::vector<Question> questions_;
  PathSet written_;
  Doubts so_far_;
};

}  // namespace riskgate
