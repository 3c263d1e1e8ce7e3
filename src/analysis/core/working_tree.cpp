#include "analysis/core/working_tree.h"

#include <map>
#include <optional>
#include <utility>

#include "base/files.h"
#include "knowledge/path_classes.h"

namespace riskgate {
namespace {

// Past this many, deletes and discards are judged by their names alone.
constexpr std::size_t k_most_questions = 1000;

}  // namespace

void WorkingTree::note(const Effect& effect) {
  if (effect.verb == Verb::writes) {
    if (effect.path.empty() || effect.facts.has(Fact::wildcard)) so_far_.changed = true;
    if (effect.facts.has(Fact::removes)) so_far_.moved = true;
    written_.insert(effect.path);
  } else if (effect.verb == Verb::works || effect.verb == Verb::runs_code || effect.verb == Verb::sets_property) {
    // These do not name the files that they change.
    so_far_.changed = true;
    if (!effect.facts.has(Fact::adds)) so_far_.moved = true;
    if (effect.facts.has(Fact::saves)) so_far_.saved = true;
  }
}

void WorkingTree::ask(std::size_t effect, Stake stake, std::vector<std::string> paths) {
  if (questions_.size() == k_most_questions || paths.empty()) return;
  Doubts doubts = so_far_;
  for (const std::string& path : paths) {
    if (covers(written_, path)) doubts.changed = true;
    if (reaches_into(written_, path)) doubts.changed = doubts.moved = true;
  }
  questions_.push_back({effect, stake, std::move(paths), doubts});
}

void WorkingTree::settle(std::vector<Effect>& effects) const {
  std::map<std::string, Losses> by_root;
  std::vector<Losses*> asked;
  for (const Question& question : questions_) {
    const std::string& first = question.paths.front();
    const std::string folder(question.stake == Stake::path ? parent_path(first) : first);
    const std::optional<Repository> repository = workspace_.repository(folder);
    Losses* losses = nullptr;
    if (repository) {
      losses = &by_root.try_emplace(repository->root, workspace_, *repository, classify_relative_path).first->second;
      losses->prepare(question.stake, question.paths);
    }
    asked.push_back(losses);
  }
  for (std::size_t i = 0; i < questions_.size(); ++i) {
    const Question& question = questions_[i];
    std::optional<LossReport> report = asked[i] ? asked[i]->of(question.stake, question.paths) : std::nullopt;
    if (report) apply(std::move(*report), question.doubts, effects[question.effect]);
  }
}

void WorkingTree::apply(LossReport report, const Doubts& doubts, Effect& effect) {
  if (report.is_tracked) {
    effect.facts.remove({Fact::generated});
    effect.facts.add(Fact::unseen);
  }
  if (report.is_folder) effect.facts.add(Fact::folder);
  const bool still_holds = !doubts.changed || (report.is_absent && !doubts.moved);
  if (report.is_nothing && still_holds) effect.facts.add(Fact::recoverable);
  if (doubts.saved) return;
  effect.losses = std::move(report.losses);
  for (const Loss& loss : effect.losses) {
    if (loss.owner != Loss::Owner::conversation) effect.facts.add({Fact::unsaved, Fact::unseen, loss.state});
  }
}

}  // namespace riskgate
