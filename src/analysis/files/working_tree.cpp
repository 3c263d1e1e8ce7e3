#include "analysis/files/working_tree.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "analysis/files/losses.h"
#include "base/files.h"
#include "base/text.h"

namespace riskgate {
namespace {

// Past this many, deletes and discards are judged by their names alone.
constexpr std::size_t k_most_questions = 1000;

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
    if (effect.path.empty() || effect.facts.has(Fact::wildcard)) may_have_changed_ = true;
    written_.insert(effect.path);
  } else if (effect.verb == Verb::works && !effect.rule.starts_with("shell.")) {
    // The shell's own work, such as starting a script that we follow, changes no file.
    may_have_changed_ = true;
    may_have_been_saved_ = may_have_been_saved_ || effect.rule.starts_with("git.");
  }
}

void WorkingTree::ask(std::size_t effect, Stake stake, std::vector<std::string> paths) {
  if (questions_.size() == k_most_questions || paths.empty()) return;
  const bool written = std::any_of(paths.begin(), paths.end(), [&](const std::string& path) {
    return covers(written_, path) || reaches_into(written_, path);
  });
  questions_.push_back({effect, stake, std::move(paths), may_have_changed_ || written, may_have_been_saved_});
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
    if (loss->is_nothing && !question.may_have_changed) effect.facts.add(Fact::recoverable);
    if (loss->files.empty() || question.may_have_been_saved) continue;
    effect.facts.add({Fact::unsaved, Fact::unseen});
    effect.says = replace_all(loss->wording, "{files}", list_files(loss->files));
  }
}

}  // namespace riskgate
