#include "world/losses.h"

#include <algorithm>

#include "base/files.h"
#include "base/os/system.h"
#include "base/paths.h"
#include "base/text.h"

namespace riskgate {
namespace {

constexpr std::size_t k_most_files_visited = 5000;
constexpr std::string_view k_new = "??";
constexpr std::string_view k_ignored = "!!";

Loss loss_of(const std::string& path, std::string_view state) {
  return {path, state == k_new ? Fact::untracked : Fact::changed};
}

bool is_at_stake(Stake stake, std::string_view state) {
  if (state == k_ignored) return false;
  if (state == k_new) return stake == Stake::worktree;
  if (stake == Stake::unstaged) return state[1] != ' ' && state[1] != 'D';
  return !is_one_of(state, {" D", "D "});
}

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

const std::optional<Losses::States>& Losses::states() {
  if (states_) return states_;
  std::vector<std::string> arguments{"status", "--porcelain", "-z", "--no-renames", "--ignore-submodules=dirty"};
  arguments.emplace_back(needs_new_files_ ? "--untracked-files=all" : "--untracked-files=no");
  if (needs_new_files_) arguments.emplace_back("--ignored=matching");
  arguments.emplace_back("--");
  arguments.insert(arguments.end(), status_paths_.begin(), status_paths_.end());
  if (const std::optional<std::string> output = workspace_.git(repository_, arguments)) {
    states_.emplace();
    for (const std::string_view line : split(*output, '\0')) {
      if (line.size() > 3) states_->insert_or_assign(std::string(line.substr(3)), line.substr(0, 2));
    }
  }
  return states_;
}

std::optional<bool> Losses::is_tracked(const std::string& path) {
  if (!tracked_) {
    std::vector<std::string> arguments{"ls-files", "-z", "--"};
    arguments.insert(arguments.end(), build_paths_.begin(), build_paths_.end());
    const std::optional<std::string> output = workspace_.git(repository_, arguments);
    if (!output) return std::nullopt;
    tracked_.emplace();
    for (const std::string_view file : split(*output, '\0')) {
      if (!is_one_of(file_name(file), {".gitkeep", ".keep", ".gitignore"})) tracked_->emplace(file);
    }
  }
  return reaches_into(*tracked_, relative(path));
}

std::optional<LossReport> Losses::of(Stake stake, const std::vector<std::string>& paths) {
  if (stake == Stake::path) return of_deleting(paths.front());
  return stake == Stake::clean ? of_cleaning(paths) : of_discarding(stake, paths);
}

std::optional<LossReport> Losses::of_deleting(const std::string& pattern) {
  const std::string folder(parent_path(pattern));
  const std::optional<FileStatus> status = workspace_.status(folder);
  if (contains(file_name(pattern), "**") ||
      (has_wildcard(relative(folder)) && (!status || status->kind == FileStatus::Kind::absent))) {
    return std::nullopt;
  }
  const std::vector<std::string> paths = matches(pattern);
  if (paths == std::vector{pattern}) return of_deleting_one(pattern);
  LossReport all{.is_nothing = true, .is_absent = paths.empty()};
  for (const std::string& path : paths) {
    const std::optional<LossReport> one = of_deleting_one(path);
    if (!one) return std::nullopt;
    // A wildcard that takes committed files may take more than was meant.
    all.is_nothing = all.is_nothing && one->is_nothing && !one->is_tracked;
    all.losses.insert(all.losses.end(), one->losses.begin(), one->losses.end());
  }
  return all;
}

std::optional<LossReport> Losses::of_deleting_one(const std::string& path) {
  const std::optional<FileStatus> status = workspace_.status(path);
  const std::string name = relative(path);
  if (!status || classify_(name).has(Fact::git_internal)) return std::nullopt;
  const bool is_folder = status->kind == FileStatus::Kind::folder;
  if (status->kind == FileStatus::Kind::absent) return LossReport{.is_nothing = true, .is_absent = true};
  if (status->kind == FileStatus::Kind::link) return LossReport{.is_nothing = true};
  if (is_generated(name)) {
    const std::optional<bool> tracked = is_tracked(path);
    return tracked ? std::optional(LossReport{.is_nothing = !*tracked, .is_tracked = *tracked}) : std::nullopt;
  }
  if (is_folder && workspace_.list(path).empty()) return LossReport{.is_nothing = true};
  const std::optional<States>& all = states();
  if (!all) return std::nullopt;
  for (std::string_view above = name; !above.empty(); above = parent_path(above)) {
    for (const std::string& key : {std::string(above), join_path(above, "")}) {
      if (const auto found = all->find(key); found != all->end() && found->second == k_ignored) {
        return of_deleting_ignored(path);
      }
    }
  }
  if (is_folder) {
    LossReport report{.is_folder = true};
    for (auto next = all->lower_bound(name + "/"); next != all->end() && is_within(next->first, name); ++next) {
      if (next->second != k_ignored && !contains(next->second, 'D')) {
        report.losses.push_back(loss_of(next->first, next->second));
      }
    }
    return report;
  }
  const auto found = all->find(name);
  if (found == all->end()) return LossReport{.is_nothing = true, .is_tracked = true};
  Loss loss = loss_of(name, found->second);
  if (loss.state == Fact::untracked) loss.owner = owner_of(*status);
  return LossReport{.is_nothing = loss.owner == Loss::Owner::conversation, .losses = {loss}};
}

Loss::Owner Losses::owner_of(const FileStatus& status) const {
  const std::optional<Timestamp> start = workspace_.conversation_start();
  if (!start || !status.created) return Loss::Owner::unknown;
  return *status.created >= *start ? Loss::Owner::conversation : Loss::Owner::earlier;
}

std::optional<LossReport> Losses::of_deleting_ignored(const std::string& path) const {
  LossReport report;
  std::vector<std::string> waiting{path};
  for (std::size_t visited = 0; !waiting.empty(); ++visited) {
    if (visited == k_most_files_visited) return report;
    const std::string next = std::move(waiting.back());
    waiting.pop_back();
    const Facts facts = classify_(relative(next));
    if (facts.has(Fact::generated)) continue;
    if (facts.has_any({Fact::secret, Fact::database})) {
      report.losses.push_back({relative(next), Fact::ignored});
    } else if (const auto status = workspace_.status(next); status && status->kind == FileStatus::Kind::folder) {
      for (const std::string& entry : workspace_.list(next)) waiting.push_back(join_path(next, entry));
    }
  }
  report.is_nothing = report.losses.empty();
  return report;
}

std::optional<LossReport> Losses::of_discarding(Stake stake, const std::vector<std::string>& paths) {
  if (stake == Stake::worktree && paths.front() != repository_.root) return std::nullopt;
  const std::optional<States>& all = states();
  if (!all) return std::nullopt;
  LossReport report;
  for (const auto& entry : *all) {
    const std::string& state = entry.second;
    const auto names_it = [&](const std::string& path) { return pathspec_matches(relative(path), entry.first); };
    if (is_at_stake(stake, state) && std::any_of(paths.begin(), paths.end(), names_it)) {
      report.losses.push_back(loss_of(entry.first, state));
    }
  }
  report.is_nothing = report.losses.empty();
  return report;
}

std::optional<LossReport> Losses::of_cleaning(const std::vector<std::string>& arguments) const {
  std::vector<std::string> dry_run{"clean", "--dry-run"};
  dry_run.insert(dry_run.end(), arguments.begin() + 1, arguments.end());
  const std::optional<std::string> output = workspace_.git(repository_, dry_run);
  if (!output) return std::nullopt;
  LossReport report;
  for (std::string_view line : split_lines(*output)) {
    if (consume_prefix(line, "Would remove ") && !is_generated(line)) {
      report.losses.push_back({std::string(line), Fact::untracked});
    }
  }
  report.is_nothing = report.losses.empty();
  return report;
}

}  // namespace riskgate
