#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "analysis/core/stakes.h"
#include "facts/analysis.h"
#include "world/path_set.h"

namespace riskgate {

// Work that an earlier part of the call has put into a commit or a stash, or moved elsewhere.
struct Shelved {
  // Each includes those before it.
  enum class Reach : std::uint8_t { staged, tracked, untracked, ignored };
  // An `intent` is `git add -N`, which tracks a file and keeps none of its content.
  enum class By : std::uint8_t { commit, stash, branch, merge, move, index, intent };
  std::string path;  // A pathspec, or the branch that was merged.
  Reach reach = Reach::tracked;
  By by = By::commit;
};

// Works out what deletes, discards and overwrites would lose. The disk shows the moment before the call, so each stake
// is kept with what the call has done by then. All are settled at the end, when one run of git can answer many.
class WorkingTree {
 public:
  WorkingTree(const Workspace& workspace, const Locator& locator) : workspace_(workspace), locator_(locator) {}

  // The disk tells the truth only about what no earlier part of the call can have changed.
  void note(const Effect& effect);
  void note_unknown_change() { so_far_.changed = so_far_.moved = true; }
  void shelve(Shelved work);
  // A stash is applied or dropped. Says what it held.
  std::vector<Shelved> unshelve_stash();
  // Whether nothing in the call can have changed the path.
  bool is_untouched(const std::string& path) const;
  // Whether the call has named it in a write, or in a delete or move.
  bool is_written(const std::string& path) const { return covers(written_, path); }
  bool is_removed(const std::string& path) const { return covers(deleted_, path) || has_moved_away(path); }
  bool has_moved_away(const std::string& path) const;
  bool is_absent_now(const std::string& path) const;
  // Whether the path is absent now, and nothing in the call can have made it.
  bool is_surely_absent(const std::string& path) const;

  void put_at_stake(std::size_t effect, Stake stake);
  // Gives each effect with a stake its losses, and the facts that sum them up.
  void settle(Analysis& analysis) const;

 private:
  // What the call may have done to files by then.
  struct Doubts {
    bool changed = false;
    bool moved = false;  // So a path that is absent now may hold more than the call's own output by then.
    std::shared_ptr<const std::vector<Shelved>> shelved;
  };

  struct Question {
    std::size_t effect;
    Stake stake;
    Doubts doubts;
  };

  bool has_disk() const;
  Loss::Owner owner_of(const Taken& taken, const Stake& stake, OnlyCopies& copies) const;
  void apply(Takings takings, const Question& question, OnlyCopies& copies, Analysis& analysis) const;

  const Workspace& workspace_;
  const Locator& locator_;
  std::vector<Question> questions_;
  PathSet written_;
  PathSet deleted_;  // With "" for paths that are not known.
  Doubts so_far_;
};

}  // namespace riskgate
