#include "analysis/core/stakes.h"

#include <algorithm>

#include "base/paths.h"
#include "base/text.h"

namespace riskgate {
namespace {

// The part of a pathspec before its first wildcard.
std::string fixed_part(const std::string& pathspec, const Workspace& workspace) {
  const std::size_t wildcard = pathspec.find_first_of("*?[");
  if (wildcard == std::string::npos || workspace.status(pathspec).value_or(FileStatus()).exists()) return pathspec;
  return std::string(parent_path(std::string_view(pathspec).substr(0, wildcard + 1)));
}

class Reckoning {
 public:
  Reckoning(const Stake& stake, OnlyCopies& copies, const Workspace& workspace)
      : stake_(stake), copies_(copies), workspace_(workspace) {}

  Takings run() && {
    if (!stake_.is_gits()) {
      take_from_disk();
      return std::move(takings_);
    }
    takings_.is_absent = false;
    GitTree* tree = copies_.any_tree(fixed_part(stake_.path, workspace_));
    if (tree == nullptr) {
      takings_.is_complete = false;
    } else {
      take_from_git(*tree);
    }
    return std::move(takings_);
  }

  std::vector<std::string> paths() {
    if (stake_.kind == Stake::Kind::path) return copies_.matches(stake_.path, takings_);
    if (stake_.kind == Stake::Kind::files) return stake_.words;
    const bool is_pattern = contains(file_name(stake_.source), '*') || contains(file_name(stake_.source), '?');
    std::vector<std::string> targets;
    for (const std::string& source :
         is_pattern ? copies_.matches(stake_.source, takings_) : std::vector{stake_.source}) {
      const std::string target = is_pattern ? join_path(parent_path(stake_.path), file_name(source)) : stake_.path;
      const FileStatus found = workspace_.status(target).value_or(FileStatus());
      if (found.is_regular && found.size > 0 && target != source) targets.push_back(target);
      if (found.kind != FileStatus::Kind::folder || source.empty()) continue;
      for (const std::string& file : copies_.files_below(source, takings_)) {
        const std::string inside = target + file.substr(source.size());
        if (workspace_.status(inside).value_or(FileStatus()).is_regular) targets.push_back(inside);
      }
    }
    return targets;
  }

 private:
  void take_from_disk() {
    if (stake_.kind == Stake::Kind::machine) {
      takings_ = {{{.original = {Endangered::Kind::unlisted, stake_.path}, .is_lost = false}}, false};
      return;
    }
    if (stake_.kind == Stake::Kind::below) return take_below();
    // These are sorted, so a folder comes before what is in it.
    PathSet done;
    for (const std::string& path : paths()) {
      if (covers(done, path)) continue;
      done.insert(path);
      if (stake_.kind != Stake::Kind::copy) {
        copies_.take(path, stake_.in_project, takings_);
      } else {
        copies_.take_for_saving(path, takings_);
      }
    }
  }

  void take_below() {
    GitTree* tree = copies_.project_tree(stake_.path);
    const auto all = [](const UnsettledPath&) { return true; };
    if (tree == nullptr || !copies_.take_unsettled(*tree, stake_.path, true, all, takings_)) take_blindly(stake_.path);
  }

  void take_from_git(GitTree& tree) {
    switch (stake_.kind) {
      case Stake::Kind::clean: take_cleaned(tree); break;
      case Stake::Kind::branches: return take_branches(tree, stake_.words, stake_.source);
      case Stake::Kind::stashes: return take_stashes(tree);
      case Stake::Kind::rewind:
        take_branches(tree, {stake_.source}, stake_.words.front());
        take_changes(tree, stake_.path);
        break;
      default: take_changes(tree, stake_.path);
    }
    // These decide what advice works.
    if (takings_.taken.empty()) return;
    if (tree.is_in_conflict()) takings_.facts.add(Fact::conflict);
    if (!tree.has_commit()) takings_.facts.add(Fact::unborn);
  }

  bool is_at_stake(const UnsettledPath& file) const {
    if (stake_.kind == Stake::Kind::leftovers) return file.is_ignored();
    if (stake_.kind == Stake::Kind::worktree) return true;
    if (!file.is_tracked()) return stake_.with_new_files && file.is_untracked();
    return !file.is_skipped() && (stake_.kind != Stake::Kind::unstaged || file.working != ' ');
  }

  bool is_named(const GitTree& tree, const std::string& pathspec, const std::string& path) const {
    const auto excludes = [&](const std::string& excluded) { return tree.matches(excluded, path); };
    return tree.matches(pathspec, path) && std::none_of(stake_.excluded.begin(), stake_.excluded.end(), excludes);
  }

  bool is_added(const GitTree& tree, const std::string& path) const {
    return std::any_of(stake_.added.begin(), stake_.added.end(),
                       [&](const std::string& pathspec) { return tree.matches(pathspec, path); });
  }

  void take_changes(GitTree& tree, const std::string& pathspec) {
    const bool removes_tree = stake_.kind == Stake::Kind::worktree || stake_.kind == Stake::Kind::leftovers;
    const std::string folder = fixed_part(pathspec, workspace_);
    const auto picks = [&](const UnsettledPath& file) {
      const bool is_new_to_index = file.is_untracked() && is_added(tree, file.path);
      if (!(is_new_to_index || is_at_stake(file)) || !is_named(tree, pathspec, file.path)) return false;
      const bool resets_index = stake_.kind != Stake::Kind::unstaged;
      if (resets_index && file.has_staged_version()) copies_.take_staged_version(tree, file, takings_);
      if (!file.is_unmerged() || !stake_.picks_a_side) return true;
      copies_.take_for_saving(file.path, takings_);
      return false;
    };
    const bool needs_new_files = removes_tree || stake_.with_new_files || !stake_.added.empty();
    if (!copies_.take_unsettled(tree, folder, needs_new_files, picks, takings_)) return take_blindly(folder);
    for (Taken& taken : takings_.taken) {
      if (taken.loss.state != Fact::untracked || !is_added(tree, taken.loss.path)) continue;
      taken.loss.state = Fact::changed;
      taken.is_only_staged = true;
    }
    if (!stake_.with_submodules && !removes_tree) return;
    for (const std::string& submodule : tree.submodules()) {
      GitTree* inner = is_named(tree, pathspec, submodule) ? copies_.any_tree(submodule) : nullptr;
      if (inner == nullptr || inner->repository().root != submodule) continue;
      const std::size_t first = takings_.taken.size();
      take_changes(*inner, submodule);
      for (std::size_t i = first; i < takings_.taken.size(); ++i) takings_.taken[i].is_nested = true;
    }
  }

  // Without git, any file there may have changes. Those of a whole tree are saved, and too many to be named.
  void take_blindly(const std::string& path) {
    takings_.is_complete = false;
    if (workspace_.status(path).value_or(FileStatus()).is_regular) return copies_.take(path, true, takings_);
    for (const std::string& file : copies_.files_below(path, takings_)) copies_.take_for_saving(file, takings_);
  }

  void take_cleaned(GitTree& tree) {
    std::vector<std::string> arguments{"clean", "--dry-run"};
    arguments.insert(arguments.end(), stake_.words.begin(), stake_.words.end());
    arguments.insert(arguments.end(), {"--", stake_.path});
    for (const std::string& excluded : stake_.excluded) arguments.push_back(":(exclude)" + excluded);
    const std::optional<std::string> output = tree.ask(arguments);
    if (!output) return take_blindly(fixed_part(stake_.path, workspace_));
    std::vector<std::string> doomed;
    for (std::string_view line : split_lines(*output)) {
      if (!consume_prefix(line, "Would remove ")) continue;
      doomed.push_back(absolute_path(tree.repository().root, unquoted(line)));
      copies_.expect(doomed.back());
    }
    for (const std::string& path : doomed) copies_.take(path, true, takings_);
    takings_.facts.remove({Fact::folder});
  }

  // Git quotes an odd name as C does.
  static std::string unquoted(std::string_view name) {
    if (!consume_prefix(name, "\"")) return std::string(name);
    std::string plain;
    for (std::size_t i = 0; i + 1 < name.size(); ++i) {
      if (name[i] != '\\') {
        plain += name[i];
      } else if (is_digit(name[++i]) && i + 3 < name.size()) {
        plain += static_cast<char>((name[i] - '0') * 64 + (name[i + 1] - '0') * 8 + (name[i + 2] - '0'));
        i += 2;
      } else {
        const std::size_t letter = std::string_view("abtnvfr").find(name[i]);
        plain += letter == std::string_view::npos ? name[i] : static_cast<char>('\a' + letter);
      }
    }
    return plain;
  }

  void take_branches(const GitTree& tree, std::vector<std::string> names, const std::string& staying) {
    if (names.empty()) {
      constexpr std::size_t k_most_branches = 50;
      const std::string listed =
          tree.ask({"branch", "--no-merged", "HEAD", "--format=%(refname:lstrip=2)"}).value_or("");
      for (const std::string_view name : split_lines(listed)) names.emplace_back(name);
      names.resize(std::min(names.size(), k_most_branches));
      takings_.is_complete = false;
    }
    for (std::string& name : names) {
      if (name == "HEAD") name = tree.current_branch();
    }
    for (const std::string& name : names) {
      const std::optional<LoneCommits> lone =
          tree.lone_commits(name.empty() ? "HEAD" : "refs/heads/" + name, names, staying);
      if (!lone) takings_.is_complete = false;
      if (!lone || lone->count == 0) continue;
      const std::string shown = name.empty() ? "detached" : name;
      takings_.taken.push_back(
          {{Endangered::Kind::branch, tree.repository().root, false, shown, lone->tip, lone->bases},
           {shown, Fact::lone_commits, Loss::Owner::unknown, lone->count}});
    }
  }

  void take_stashes(const GitTree& tree) {
    constexpr std::size_t k_most_stashes = 50;
    const std::optional<std::string> listed =
        tree.ask({"log", "--walk-reflogs", "--ignore-missing", "--no-show-signature", "--format=%gd %H %gs",
                  "refs/stash", "--"});
    takings_.is_complete = listed.has_value();
    const std::string lines = listed.value_or("");
    for (std::string_view line : split_lines(lines)) {
      const std::string name(take_until(line, ' '));
      const std::string id(take_until(line, ' '));
      if (!stake_.words.empty() && name != stake_.words.front()) continue;
      const bool is_worked_out = takings_.taken.size() < k_most_stashes;
      // Without its bases, its whole history is saved.
      const LoneCommits lone = (is_worked_out ? tree.lone_commits(id, {}) : std::nullopt).value_or(LoneCommits());
      takings_.taken.push_back(
          {{Endangered::Kind::stash, tree.repository().root, false, std::string(line), id, lone.bases},
           {name, Fact::stashed}});
    }
    // Restored in this order, they get their numbers back.
    std::reverse(takings_.taken.begin(), takings_.taken.end());
  }

  const Stake& stake_;
  OnlyCopies& copies_;
  const Workspace& workspace_;
  Takings takings_;
};

}  // namespace

void announce(const Stake& stake, OnlyCopies& copies, const Workspace& workspace) {
  if (stake.kind == Stake::Kind::unstaged || stake.kind == Stake::Kind::changes) {
    const std::string folder = fixed_part(stake.path, workspace);
    if (GitTree* tree = copies.any_tree(folder)) tree->expect(folder, stake.with_new_files);
  } else if (stake.kind == Stake::Kind::path || stake.kind == Stake::Kind::content ||
             stake.kind == Stake::Kind::files) {
    for (const std::string& path : Reckoning(stake, copies, workspace).paths()) copies.expect(path);
  }
}

Takings takings_of(const Stake& stake, OnlyCopies& copies, const Workspace& workspace) {
  return Reckoning(stake, copies, workspace).run();
}

}  // namespace riskgate
