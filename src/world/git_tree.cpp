#include "world/git_tree.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/os/system.h"
#include "base/paths.h"
#include "base/unicode.h"
#include "world/git_index.h"

namespace riskgate {
namespace {

constexpr std::size_t k_most_pathspecs = 200;
constexpr std::size_t k_largest_index = 64U << 20;

}  // namespace

std::optional<std::string> GitTree::ask(const std::vector<std::string>& arguments) const {
  return workspace_.git(repository_, arguments);
}

std::string GitTree::relative(std::string_view path) const {
  const std::string_view below = path.substr(std::min(path.size(), join_path(repository_.root, "").size()));
  return std::string(below.empty() ? "." : below);
}

bool GitTree::ignores_case() const {
  if (!ignores_case_) {
    ignores_case_ = workspace_.status(join_path(repository_.root, ".GIT")).value_or(FileStatus()).exists();
  }
  return *ignores_case_;
}

std::string GitTree::key(std::string_view path) const { return ignores_case() ? fold_case(path) : std::string(path); }

bool GitTree::matches(const std::string& pathspec, const std::string& path) const {
  return is_within(key(path), key(pathspec)) ||
         wildcards_match(key(relative(pathspec)), key(relative(path)), Wildcards::anywhere);
}

std::vector<std::string> GitTree::with_pathspecs(std::vector<std::string> arguments, const PathSet& paths) const {
  arguments.emplace_back("--");
  if (paths.size() > k_most_pathspecs) return arguments;
  for (const std::string& path : paths) {
    std::string name = relative(path);
    // Git ignores the case of ASCII alone.
    const auto wide =
        std::find_if(name.begin(), name.end(), [](char c) { return static_cast<unsigned char>(c) > 127; });
    if (ignores_case() && wide != name.end()) name = join_path(parent_path(std::string(name.begin(), wide + 1)), ".");
    arguments.push_back((ignores_case() ? ":(literal,icase)" : ":(literal)") + name);
  }
  return arguments;
}

void GitTree::expect(const std::string& path, bool with_new_files) {
  if (covers(expected_, path) && (needs_new_files_ || !with_new_files)) return;
  expected_.insert(path);
  needs_new_files_ = needs_new_files_ || with_new_files;
  is_loaded_ = false;
}

void GitTree::load_states() {
  if (std::exchange(is_loaded_, true)) return;
  states_.reset();
  // To look into a submodule, git would run that repository's own programs.
  std::vector<std::string> arguments{"status", "--porcelain", "-z", "--no-renames", "--ignore-submodules=all"};
  arguments.emplace_back(needs_new_files_ ? "--untracked-files=all" : "--untracked-files=no");
  if (needs_new_files_) arguments.emplace_back("--ignored=matching");
  const std::optional<std::string> output = ask(with_pathspecs(std::move(arguments), expected_));
  if (!output) return;
  States states;
  for (std::string_view line : split(*output, '\0')) {
    if (line.ends_with('/')) line.remove_suffix(1);
    if (line.size() < 4) continue;
    const std::string path = join_path(repository_.root, line.substr(3));
    // After `git rm --cached` a file is listed twice, and is untracked.
    states.insert_or_assign(key(path), UnsettledPath{path, line[0], line[1]});
  }
  if (!may_hide_changes() || add_hidden_changes(states)) states_ = std::move(states);
}

bool GitTree::may_hide_changes() const {
  const auto index = workspace_.first_bytes(join_path(repository_.git_folder, "index"), k_largest_index);
  return index && !is_plain_index(*index);
}

// `git status` passes over files that are marked skip-worktree or assume-unchanged.
bool GitTree::add_hidden_changes(States& states) const {
  const std::optional<std::string> listed = ask(with_pathspecs({"ls-files", "-z", "-v", "--stage"}, expected_));
  if (!listed) return false;
  std::vector<std::pair<UnsettledPath, std::string_view>> hidden;  // With the index's id.
  std::vector<std::string> hashing{"hash-object", "--"};
  for (std::string_view line : split(*listed, '\0')) {
    if (line.empty() || (line.front() != 'S' && !is_lower(line.front()))) continue;
    const std::vector<std::string_view> fields = split_words(take_until(line, '\t'));
    const std::string path = join_path(repository_.root, line);
    if (fields.size() < 3 || !workspace_.status(path).value_or(FileStatus()).is_regular) continue;
    const char mark = to_lower(fields[0][0]) == 's' ? UnsettledPath::k_skipped : UnsettledPath::k_assumed;
    hidden.push_back({{path, ' ', mark}, fields[2]});
    hashing.push_back(path);
  }
  const std::string hashes = hidden.empty() || hidden.size() > k_most_pathspecs ? "" : ask(hashing).value_or("");
  std::string_view rest = hashes;
  for (const auto& [file, id] : hidden) {
    if (take_until(rest, '\n') != id) states.try_emplace(key(file.path), file);
  }
  return true;
}

std::optional<std::vector<UnsettledPath>> GitTree::unsettled(const std::string& path, bool with_new_files) {
  expect(path, with_new_files);
  load_states();
  if (!states_) return std::nullopt;
  const std::string wanted = key(path);
  std::vector<UnsettledPath> found;
  for (std::string_view above = wanted; above.size() > repository_.root.size(); above = parent_path(above)) {
    const auto state = states_->find(above);
    if (state == states_->end() || (above != wanted && state->second.is_tracked())) continue;
    found.push_back(state->second);
    if (above != wanted) found.back().path = path;
    break;
  }
  const std::string folder = join_path(wanted, "");
  for (auto next = states_->lower_bound(folder); next != states_->end() && next->first.starts_with(folder); ++next) {
    found.push_back(next->second);
  }
  return found;
}

std::optional<bool> GitTree::tracks(const std::string& path) {
  const std::optional<std::string> output = ask(with_pathspecs({"ls-files", "-z"}, {path}));
  if (!output) return std::nullopt;
  for (std::string_view rest = *output; !rest.empty();) {
    if (!is_one_of(file_name(take_until(rest, '\0')), {".gitkeep", ".keep", ".gitignore"})) return true;
  }
  return false;
}

// The index notes the time at which the file last had its content.
bool GitTree::was_clean_at(const std::string& path, std::int64_t modified_ns) {
  const std::optional<std::vector<UnsettledPath>> state = unsettled(path, false);
  if (!state || state->size() != 1 || state->front().staged != ' ') return false;
  constexpr std::int64_t k_second = 1'000'000'000;
  const std::string noted = fmt::format("  mtime: {}:{}\n", modified_ns / k_second, modified_ns % k_second);
  return contains(ask(with_pathspecs({"ls-files", "--debug"}, {path})).value_or(""), noted);
}

std::vector<std::string> GitTree::submodules() const {
  const std::string modules = workspace_.read(join_path(repository_.root, ".gitmodules")).value_or(FileText()).text;
  std::vector<std::string> folders;
  for (std::string_view line : split_lines(modules)) {
    if (trim(take_until(line, '=')) != "path") continue;
    const std::string folder = absolute_path(repository_.root, replace_all(trim(line), "\"", ""));
    const bool is_inside = folder != repository_.root && is_within(folder, repository_.root);
    if (is_inside && workspace_.status(folder + "/.git").value_or(FileStatus()).exists()) folders.push_back(folder);
  }
  return folders;
}

std::vector<std::string> GitTree::worktrees() const {
  const std::string notes = join_path(repository_.common_folder, "worktrees");
  std::vector<std::string> folders;
  for (const std::string& name : workspace_.list(notes)) {
    const std::optional<FileText> pointer = workspace_.read(join_path(notes, name + "/gitdir"));
    if (pointer) folders.emplace_back(parent_path(absolute_path(join_path(notes, name), trim(pointer->text))));
  }
  return folders;
}

bool GitTree::has_commit() const {
  const bool has_moved = workspace_.status(repository_.git_folder + "/logs/HEAD").value_or(FileStatus()).exists();
  return has_moved || !ask({"rev-list", "--ignore-missing", "--max-count=1", "HEAD", "--"}).value_or("?").empty();
}

bool GitTree::is_in_conflict() const {
  const auto is_unmerged = [](const auto& state) { return state.second.is_unmerged(); };
  if (states_ && std::any_of(states_->begin(), states_->end(), is_unmerged)) return true;
  // The conflict may lie outside the paths that were asked about.
  const bool is_midway = workspace_.status(repository_.git_folder + "/MERGE_MSG").value_or(FileStatus()).exists();
  return is_midway && !ask({"ls-files", "--unmerged"}).value_or("").empty();
}

std::string GitTree::current_branch() const {
  return std::string(trim(ask({"branch", "--show-current"}).value_or("")));
}

std::optional<LoneCommits> GitTree::lone_commits(const std::string& revision, const std::vector<std::string>& going,
                                                 const std::string& staying) const {
  if (revision.starts_with('-') || staying.starts_with('-')) return std::nullopt;
  // A name that git does not know is no failure of git's.
  const std::vector<std::string> listing{"rev-list", "--ignore-missing", "--topo-order", "--boundary"};
  std::vector<std::string> arguments = listing;
  if (!staying.empty()) {
    arguments.insert(arguments.end(), {"--max-count=1", staying, "--"});
    if (ask(std::exchange(arguments, listing)).value_or("").empty()) return std::nullopt;
  }
  arguments.insert(arguments.end(), {revision, "--not"});
  if (!staying.empty()) arguments.push_back(staying);
  for (const std::string& branch : going) arguments.push_back("--exclude=" + branch);
  arguments.insert(arguments.end(), {"--branches", "--remotes", "--tags", "--"});
  const std::optional<std::string> output = ask(arguments);
  if (!output) return std::nullopt;
  LoneCommits lone;
  for (std::string_view line : split_lines(*output)) {
    if (consume_prefix(line, "-")) {
      lone.bases.emplace_back(line);
    } else if (lone.count++ == 0) {
      lone.tip = line;
    }
  }
  return lone;
}

}  // namespace riskgate
