#include "analysis/core/working_tree.h"

#include <algorithm>
#include <utility>

#include "base/os/system.h"
#include "base/paths.h"
#include "base/text.h"
#include "embedded/output_words.h"

namespace riskgate {
namespace {

// Past this many, deletes and discards are judged by their names alone.
constexpr std::size_t k_most_questions = 1000;
constexpr std::size_t k_most_shelved = 100;
// A disk takes its times from a clock that may lag by this much.
constexpr Timestamp k_clock_lag = 20;

bool holds(const Shelved& shelved, const Taken& taken, const Stake& stake) {
  using By = Shelved::By;
  const std::string& path = taken.loss.path;
  if (taken.original.kind == Endangered::Kind::branch) {
    return stake.kind == Stake::Kind::rewind ? shelved.by == By::branch
                                             : shelved.by == By::merge && shelved.path == path;
  }
  if (shelved.by == By::branch || shelved.by == By::merge || taken.original.kind == Endangered::Kind::stash)
    return false;
  if (!is_within(path, shelved.path) && !wildcards_match(shelved.path, path, Wildcards::leading_folder)) return false;
  if (shelved.by == By::move) return !stake.was_moved;
  if (taken.is_unwatched) return false;
  if (shelved.by == By::intent) return stake.kind == Stake::Kind::clean && taken.loss.state == Fact::untracked;
  if (shelved.by == By::index) {
    const bool spares_index = stake.kind == Stake::Kind::clean || stake.kind == Stake::Kind::unstaged;
    return spares_index && !taken.is_nested && taken.loss.state != Fact::ignored;
  }
  // A rewind takes the call's own commit too.
  if (taken.is_nested || (shelved.by == Shelved::By::commit && stake.kind == Stake::Kind::rewind)) return false;
  if (taken.loss.state == Fact::ignored) return shelved.reach == Shelved::Reach::ignored;
  if (taken.loss.state == Fact::untracked) return shelved.reach >= Shelved::Reach::untracked;
  return taken.is_only_staged || shelved.reach >= Shelved::Reach::tracked;
}

// Secrets and databases are the hardest to make again.
bool is_graver(const Loss& first, const Loss& second) {
  const auto rank = [](const Loss& loss) {
    return loss.state == Fact::ignored && classify_relative_path(loss.path).has_any({Fact::secret, Fact::database});
  };
  return rank(first) && !rank(second);
}

}  // namespace

void WorkingTree::note(const Effect& effect) {
  if (effect.verb == Verb::writes) {
    if (effect.path.empty() || effect.facts.has(Fact::wildcard)) so_far_.changed = true;
    if (effect.facts.has(Fact::removes)) so_far_.moved = true;
    written_.insert(effect.path);
  } else if (effect.verb == Verb::deletes) {
    const bool is_exact = !effect.path.empty() && !effect.facts.has_any({Fact::wildcard, Fact::unknown});
    deleted_.insert(is_exact ? effect.path : "");
  } else if (effect.verb == Verb::works || effect.verb == Verb::runs_code || effect.verb == Verb::sets_property) {
    // These do not name the files that they change. Those that only put work away say which.
    if (effect.facts.has(Fact::saves)) return;
    so_far_.changed = true;
    if (!effect.facts.has(Fact::adds)) so_far_.moved = true;
  }
}

void WorkingTree::shelve(Shelved work) {
  std::vector<Shelved> all = so_far_.shelved ? *so_far_.shelved : std::vector<Shelved>();
  if (all.size() == k_most_shelved) return note_unknown_change();
  all.push_back(std::move(work));
  so_far_.shelved = std::make_shared<const std::vector<Shelved>>(std::move(all));
}

std::vector<Shelved> WorkingTree::unshelve_stash() {
  std::vector<Shelved> stashed;
  std::vector<Shelved> rest;
  for (const Shelved& work : so_far_.shelved ? *so_far_.shelved : rest) {
    (work.by == Shelved::By::stash ? stashed : rest).push_back(work);
  }
  so_far_.shelved = std::make_shared<const std::vector<Shelved>>(std::move(rest));
  return stashed;
}

// A call from a record or from another machine names a folder that is not here.
bool WorkingTree::has_disk() const { return workspace_.resolve_links(locator_.start().text).has_value(); }

bool WorkingTree::is_untouched(const std::string& path) const {
  return !so_far_.changed && !covers(written_, path) && !reaches_into(written_, path) && !covers(deleted_, path) &&
         !deleted_.contains("");
}

bool WorkingTree::has_moved_away(const std::string& path) const {
  const auto moves_it = [&](const Shelved& work) { return work.by == Shelved::By::move && work.path == path; };
  return so_far_.shelved && std::any_of(so_far_.shelved->begin(), so_far_.shelved->end(), moves_it);
}

bool WorkingTree::is_surely_absent(const std::string& path) const {
  return !so_far_.changed && !covers(written_, path) && !reaches_into(written_, path) && is_absent_now(path);
}

bool WorkingTree::is_absent_now(const std::string& path) const {
  const std::optional<FileStatus> status = workspace_.status(path);
  return status && !status->exists() && has_disk();
}

void WorkingTree::put_at_stake(std::size_t effect, Stake stake) {
  if (questions_.size() == k_most_questions || stake.path.empty()) return;
  Doubts doubts = so_far_;
  if (stake.is_gits() && so_far_.shelved) {
    for (const Shelved& work : *so_far_.shelved) {
      if (work.by == Shelved::By::index || work.by == Shelved::By::intent) stake.added.push_back(work.path);
    }
  }
  // An overwrite has just noted itself.
  if (stake.kind != Stake::Kind::content) {
    if (covers(written_, stake.path)) doubts.changed = true;
    if (reaches_into(written_, stake.path)) doubts.changed = doubts.moved = true;
  }
  questions_.push_back({effect, std::move(stake), std::move(doubts)});
}

void WorkingTree::settle(Analysis& analysis) const {
  if (questions_.empty() || !has_disk()) return;
  OnlyCopies copies(workspace_, locator_);
  for (const Question& question : questions_) announce(question.stake, copies, workspace_);
  for (const Question& question : questions_) {
    apply(takings_of(question.stake, copies, workspace_), question, copies, analysis);
  }
}

Loss::Owner WorkingTree::owner_of(const Taken& taken, const Stake& stake, OnlyCopies& copies) const {
  if (taken.original.kind != Endangered::Kind::file) return Loss::Owner::unknown;
  const std::string& path = taken.original.path;
  const Conversation& conversation = workspace_.conversation();
  const PathHistory history = conversation.history_of(path);
  const bool is_changed = taken.loss.state == Fact::changed;
  if (is_changed && stake.is_gits()) {
    // Restoring one file takes back the conversation's edits, if there were no others. A sweep may take anything.
    if (path == stake.path && !history.was_seen && embedded::k_rewritten_files.matches(to_lower(file_name(path)))) {
      constexpr std::int64_t k_millisecond = 1'000'000;
      const Timestamp changed = workspace_.status(path).value_or(FileStatus()).modified_ns / k_millisecond;
      if (conversation.is_newborn(path, changed)) return Loss::Owner::newborn;
    }
    GitTree* tree = path == stake.path && history.was_seen ? copies.any_tree(path) : nullptr;
    const bool was_clean = tree != nullptr && tree->was_clean_at(path, history.first_seen_modified);
    return was_clean ? Loss::Owner::newborn : Loss::Owner::unknown;
  }
  if (is_changed && !history.made) return Loss::Owner::unknown;
  const std::optional<Timestamp> birth = workspace_.birth(path);
  // What is older than its folder was moved there.
  if (history.made && birth.value_or(*history.made) >= *history.made - k_clock_lag) return Loss::Owner::conversation;
  if (!birth) return Loss::Owner::unknown;
  return conversation.is_newborn(path, *birth) ? Loss::Owner::newborn : Loss::Owner::earlier;
}

void WorkingTree::apply(Takings takings, const Question& question, OnlyCopies& copies, Analysis& analysis) const {
  const Stake& stake = question.stake;
  const std::vector<Shelved> none;
  const std::vector<Shelved>& shelved = question.doubts.shelved ? *question.doubts.shelved : none;
  Effect& effect = analysis.effects[question.effect];
  // Git refuses to stash or commit in a conflict, and to stash before the first commit.
  const bool can_shelve = !takings.facts.has_any({Fact::conflict, Fact::unborn});
  Facts found;
  for (Taken& taken : takings.taken) {
    const auto holds_it = [&](const Shelved& work) {
      return (can_shelve || work.by == Shelved::By::move) && holds(work, taken, stake);
    };
    if (taken.is_lost && !stake.is_for_saving && std::none_of(shelved.begin(), shelved.end(), holds_it)) {
      Loss& loss = effect.losses.emplace_back(std::move(taken.loss));
      loss.owner = owner_of(taken, stake, copies);
      if (is_absolute(loss.path)) loss.path = locator_.shown(loss.path);
      if (loss.owner == Loss::Owner::newborn) found.add(Fact::newborn);
      if (loss.owner == Loss::Owner::unknown || loss.owner == Loss::Owner::earlier) {
        found.add({Fact::unsaved, Fact::unseen, loss.state});
        if (taken.is_nested) found.add(Fact::nested);
        if (taken.is_unwatched) found.add(Fact::unwatched);
      }
    }
    taken.original.effect = question.effect;
    taken.original.is_precaution = stake.is_precaution;
    // What is shredded is meant to leave no copy.
    if (!effect.facts.has(Fact::wipes)) analysis.endangered.push_back(std::move(taken.original));
  }
  if (stake.is_for_saving) return;
  std::stable_sort(effect.losses.begin(), effect.losses.end(), is_graver);
  effect.facts.add(found);
  effect.facts.add(takings.facts);
  if (takings.has_committed && effect.verb == Verb::deletes) {
    effect.facts.remove({Fact::generated});
    effect.facts.add(Fact::unseen);
  }

  // A wildcard that takes committed files may take more than was meant.
  const bool takes_sources =
      takings.has_committed && effect.facts.has_any({Fact::folder, Fact::wildcard, Fact::nested});
  const auto clears_tree = [&](const Shelved& work) {
    const bool stays =
        work.by == Shelved::By::stash || (work.by == Shelved::By::commit && stake.kind != Stake::Kind::rewind);
    return stays && work.reach >= Shelved::Reach::tracked && is_within(stake.path, work.path);
  };
  const auto is_commit = [](const Shelved& work) { return work.by == Shelved::By::commit; };
  // After a stash or a commit, whatever changes there are by then are the call's own.
  const bool is_cleared =
      stake.is_gits() && stake.kind != Stake::Kind::rewind && std::any_of(shelved.begin(), shelved.end(), clears_tree);
  const bool rewinds_new_commit =
      stake.kind == Stake::Kind::rewind && std::any_of(shelved.begin(), shelved.end(), is_commit);
  const bool still_holds =
      is_cleared || (!question.doubts.changed && !rewinds_new_commit) || (takings.is_absent && !question.doubts.moved);
  const bool is_harmless = takings.is_complete && !takes_sources && still_holds;
  if (is_harmless && !effect.facts.has(Fact::unsaved) && (takings.is_absent || !effect.facts.has(Fact::system))) {
    effect.facts.add(Fact::recoverable);
  }
}

}  // namespace riskgate
