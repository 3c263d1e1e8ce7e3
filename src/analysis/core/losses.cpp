#include "analysis/core/losses.h"

#include <algorithm>

#include "base/files.h"
#include "base/os/system.h"
#include "base/paths.h"
#include "base/text.h"
#include "knowledge/path_classes.h"

namespace riskgate {
namespace {

constexpr std::size_t k_most_files_visited = 5000;
constexpr std::string_view k_new = "??";
constexpr std::string_view k_ignored = "!!";

bool is_generated(std::string_view relative) { return classify_relative_path(relative).has(Fact::generated); }

bool has_wildcard(std::string_view path) { return path.find_first_of("*?[") != std::string_view::npos; }

// Git's own reading of a pathspec: the path, all below it, or a glob whose stars cross slashes.
bool pathspec_matches(const std::string& pathspec, const std::string& file) {
  return pathspec == "." || is_within(file, pathspec) || wildcards_match(pathspec, file, Wildcards::anywhere);
}

}  // namespace

std::string Losses::relative(std::string_view path) const {
  const std::string_view below = path_below(path, repository_.root).value_or("");
  return std::string(below.empty() ? "." : below);
}

// A pattern in its last name is expanded as the shell would. Any other stays as it is.
std::vector<std::string> Losses::matches(const std::string& path) const {
  const std::string folder(parent_path(path));
  const std::string name(file_name(path));
  const std::optional<FileStatus> literal = workspace_.status(path);
  if (!has_wildcard(name) || (literal && literal->kind != FileStatus::Kind::absent)) return {path};
  std::vector<std::string> found;
  for (const std::string& entry : workspace_.list(folder)) {
    if (wildcards_match(name, entry, Wildcards::within_names)) found.push_back(join_path(folder, entry));
  }
  return found;
}

void Losses::prepare(Stake stake, const std::vector<std::string>& paths) {
  if (stake == Stake::clean) return;
  needs_new_files_ = needs_new_files_ || stake == Stake::path || stake == Stake::worktree;
  for (const std::string& path : paths) {
    if (stake != Stake::path) {
      status_paths_.push_back(relative(path));
      continue;
    }
    for (const std::string& match : matches(path)) {
      // Status would walk a build folder. The index alone tells whether git tracks it.
      const std::string name = relative(match);
      (is_generated(name) ? build_paths_ : status_paths_).push_back(":(literal)" + name);
    }
  }
}

const Losses::States* Losses::states() {
  if (!states_) {
    std::vector<std::string> arguments{"status", "--porcelain", "-z", "--no-renames", "--ignore-submodules=dirty"};
    arguments.emplace_back(needs_new_files_ ? "--untracked-files=all" : "--untracked-files=no");
    if (needs_new_files_) arguments.emplace_back("--ignored=matching");
    arguments.emplace_back("--");
    arguments.insert(arguments.end(), status_paths_.begin(), status_paths_.end());
    states_.emplace();
    if (const std::optional<std::string> output = workspace_.git(repository_, arguments)) {
      States& states = states_->emplace();
      for (const std::string_view line : split(*output, '\0')) {
        if (line.size() > 3) states[std::string(line.substr(3))] = line.substr(0, 2);
      }
    }
  }
  return *states_ ? &**states_ : nullptr;
}

std::optional<bool> Losses::is_tracked(const std::string& path) {
  if (!tracked_) {
    std::vector<std::string> arguments{"ls-files", "-z", "--"};
    arguments.insert(arguments.end(), build_paths_.begin(), build_paths_.end());
    tracked_.emplace();
    if (const std::optional<std::string> output = workspace_.git(repository_, arguments)) {
      PathSet& files = tracked_->emplace();
      for (const std::string_view file : split(*output, '\0')) {
        if (!is_one_of(file_name(file), {".gitkeep", ".keep", ".gitignore"})) files.emplace(file);
      }
    }
  }
  return *tracked_ ? std::optional(reaches_into(**tracked_, relative(path))) : std::nullopt;
}

std::optional<Loss> Losses::of(Stake stake, const std::vector<std::string>& paths) {
  if (stake == Stake::path) return of_deleting(paths.front());
  return stake == Stake::clean ? of_cleaning(paths) : of_discarding(stake, paths);
}

std::optional<Loss> Losses::of_deleting(const std::string& pattern) {
  const std::string folder(parent_path(pattern));
  const std::optional<FileStatus> status = workspace_.status(folder);
  if (contains(file_name(pattern), "**") ||
      (has_wildcard(relative(folder)) && (!status || status->kind == FileStatus::Kind::absent))) {
    return std::nullopt;
  }
  const std::vector<std::string> paths = matches(pattern);
  if (paths == std::vector{pattern}) return of_deleting_one(pattern);
  Loss all{.is_nothing = true, .is_absent = paths.empty(), .wording = "deletes {files}, of which git has no copy"};
  for (const std::string& path : paths) {
    const std::optional<Loss> one = of_deleting_one(path);
    if (!one) return std::nullopt;
    // A wildcard that takes committed files may take more than was meant.
    all.is_nothing = all.is_nothing && one->is_nothing && !one->is_tracked;
    all.files.insert(all.files.end(), one->files.begin(), one->files.end());
  }
  return all;
}

std::optional<Loss> Losses::of_deleting_one(const std::string& path) {
  const std::optional<FileStatus> status = workspace_.status(path);
  const std::string name = relative(path);
  if (!status || classify_relative_path(name).has(Fact::git_internal)) return std::nullopt;
  const bool is_folder = status->kind == FileStatus::Kind::folder;
  if (status->kind == FileStatus::Kind::absent) return Loss{.is_nothing = true, .is_absent = true};
  if (status->kind == FileStatus::Kind::link) return Loss{.is_nothing = true};
  if (is_generated(name)) {
    const std::optional<bool> tracked = is_tracked(path);
    return tracked ? std::optional(Loss{.is_nothing = !*tracked, .is_tracked = *tracked}) : std::nullopt;
  }
  if (is_folder && workspace_.list(path).empty()) return Loss{.is_nothing = true};
  const States* all = states();
  if (all == nullptr) return std::nullopt;
  for (std::string_view above = name; !above.empty(); above = parent_path(above)) {
    for (const std::string& key : {std::string(above), join_path(above, "")}) {
      if (const auto found = all->find(key); found != all->end() && found->second == k_ignored) {
        return of_deleting_ignored(path);
      }
    }
  }
  if (is_folder) {
    Loss loss{.wording = "deletes the folder {}, with uncommitted work in {files}"};
    for (auto next = all->lower_bound(name + "/"); next != all->end() && is_within(next->first, name); ++next) {
      if (next->second != k_ignored && !contains(next->second, 'D')) loss.files.push_back(next->first);
    }
    return loss;
  }
  const auto found = all->find(name);
  if (found == all->end()) return Loss{.is_nothing = true, .is_tracked = true};
  if (found->second != k_new) return Loss{.files = {name}, .wording = "deletes {}, which has uncommitted changes"};
  const std::optional<Timestamp> start = workspace_.conversation_start();
  if (start && status->created && *status->created >= *start) return Loss{.is_nothing = true};
  return Loss{.files = {name}, .wording = "deletes {}, of which git has no copy"};
}

std::optional<Loss> Losses::of_deleting_ignored(const std::string& path) const {
  Loss loss{.wording = "deletes {files}, which git ignores and cannot bring back"};
  std::vector<std::string> waiting{path};
  for (std::size_t visited = 0; !waiting.empty(); ++visited) {
    if (visited == k_most_files_visited) return loss;
    const std::string next = std::move(waiting.back());
    waiting.pop_back();
    const Facts facts = classify_relative_path(relative(next));
    if (facts.has(Fact::generated)) continue;
    if (facts.has_any({Fact::secret, Fact::database})) {
      loss.files.push_back(relative(next));
    } else if (const auto status = workspace_.status(next); status && status->kind == FileStatus::Kind::folder) {
      for (const std::string& entry : workspace_.list(next)) waiting.push_back(join_path(next, entry));
    }
  }
  loss.is_nothing = loss.files.empty();
  return loss;
}

std::optional<Loss> Losses::of_discarding(Stake stake, const std::vector<std::string>& paths) {
  if (stake == Stake::worktree && paths.front() != repository_.root) return std::nullopt;
  const States* all = states();
  if (all == nullptr) return std::nullopt;
  Loss loss{.wording = "discards uncommitted changes in {files}"};
  for (const auto& entry : *all) {
    const std::string& state = entry.second;
    const bool at_stake = state == k_new             ? stake == Stake::worktree
                          : stake == Stake::unstaged ? state[1] != ' ' && state[1] != 'D'
                                                     : !is_one_of(state, {" D", "D "});
    const auto names_it = [&](const std::string& path) { return pathspec_matches(relative(path), entry.first); };
    if (state != k_ignored && at_stake && std::any_of(paths.begin(), paths.end(), names_it)) {
      loss.files.push_back(entry.first);
    }
  }
  loss.is_nothing = loss.files.empty();
  return loss;
}

std::optional<Loss> Losses::of_cleaning(const std::vector<std::string>& arguments) const {
  std::vector<std::string> dry_run{"clean", "--dry-run"};
  dry_run.insert(dry_run.end(), arguments.begin() + 1, arguments.end());
  const std::optional<std::string> output = workspace_.git(repository_, dry_run);
  if (!output) return std::nullopt;
  Loss loss{.wording = "deletes {files}, of which git has no copy"};
  for (std::string_view line : split_lines(*output)) {
    if (consume_prefix(line, "Would remove ") && !is_generated(line)) loss.files.emplace_back(line);
  }
  loss.is_nothing = loss.files.empty();
  return loss;
}

}  // namespace riskgate
