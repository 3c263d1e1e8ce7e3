#include "analysis/core/working_tree.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "analysis/core/losses.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/text.h"

namespace riskgate {
namespace {

// Past this many, deletes and discards are judged by their names alone.
constexpr std::size_t k_most_questions = 1000;
// The rules for work that only adds files, and for work that gives git a copy.
constexpr std::string_view k_unpacks = "*tar.work|unzip.work";
constexpr std::string_view k_saves = "git.add.*|git.stage.*|git.commit.*|git.stash.*";

std::string list_files(const std::vector<std::string>& files) {
  constexpr std::size_t k_most_named = 3;
  if (files.size() == 1) return files.front();
  const std::vector<std::string> named(files.begin(), files.begin() + std::min(files.size(), k_most_named));
  return fmt::format("{} ({}{})", count_of(files.size(), "file"), join(named, ", "),
                     files.size() > named.size() ? ", …" : "");
}

}  // namespace

void WorkingTree::note(const Effect& effect) {
  if (effect.verb == Verb::writes) {
    if (effect.path.empty() || effect.facts.has(Fact::wildcard)) so_far_.changed = true;
    if (effect.facts.has(Fact::removes)) so_far_.moved = true;
    written_.insert(effect.path);
  } else if (effect.verb == Verb::works && !effect.rule.starts_with("shell.")) {
    // The shell's own work, such as starting a script that we follow, changes no file.
    so_far_.changed = true;
    if (!any_glob_matches(k_unpacks, effect.rule)) so_far_.moved = true;
    if (any_glob_matches(k_saves, effect.rule)) so_far_.saved = true;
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
    if (repository) losses = &by_root.try_emplace(repository->root, workspace_, *repository).first->second;
    if (losses != nullptr) losses->prepare(question.stake, question.paths);
    asked.push_back(losses);
  }
  for (std::size_t i = 0; i < questions_.size(); ++i) {
    const Question& question = questions_[i];
    const std::optional<Loss> loss = asked[i] ? asked[i]->of(question.stake, question.paths) : std::nullopt;
    if (!loss) continue;
    Effect& effect = effects[question.effect];
    if (loss->is_tracked) {
      effect.facts.remove({Fact::generated});
      effect.facts.add(Fact::unseen);
    }
    const bool still_holds = !question.doubts.changed || (loss->is_absent && !question.doubts.moved);
    if (loss->is_nothing && still_holds) effect.facts.add(Fact::recoverable);
    if (loss->files.empty() || question.doubts.saved) continue;
    effect.facts.add({Fact::unsaved, Fact::unseen});
    effect.says = replace_all(loss->wording, "{files}", list_files(loss->files));
  }
}

}  // namespace riskgate
