#include "analysis/core/only_copies.h"

#include <algorithm>

#include "base/os/system.h"
#include "base/paths.h"
#include "base/text.h"
#include "embedded/output_words.h"

namespace riskgate {
namespace {

// For a whole call. It is a few times what one call can save.
constexpr std::size_t k_most_visits = 30'000;

bool has_wildcard(std::string_view path) { return path.find_first_of("*?[") != std::string_view::npos; }

std::string_view name_below(std::string_view path, std::string_view base) {
  return path_below(path, base).value_or(path);
}

bool has_folder_among(const WordList& names, std::string_view relative) {
  while (contains(relative, '/')) {
    if (names.matches(to_lower(take_until(relative, '/')))) return true;
  }
  return false;
}

// Such as a.log, but not build-notes.md, which has the name of a generated folder.
bool is_generated_file(std::string_view name) {
  return classify_relative_path(name).has(Fact::generated) &&
         !classify_relative_path(join_path(name, "a")).has(Fact::generated);
}

}  // namespace

GitTree* OnlyCopies::any_tree(const std::string& folder) {
  const auto [known, is_new] = trees_by_folder_.try_emplace(folder, nullptr);
  if (!is_new) return known->second;
  if (const std::optional<Repository> repository = workspace_.repository(folder)) {
    known->second = &trees_.try_emplace(repository->root, workspace_, *repository).first->second;
  }
  return known->second;
}

GitTree* OnlyCopies::project_tree(const std::string& folder) {
  GitTree* tree = any_tree(folder);
  return tree != nullptr && locator_.can_be_project(tree->repository().root) ? tree : nullptr;
}

OnlyCopies::Setting OnlyCopies::setting_of(const std::string& path, bool in_project) {
  if (const GitTree* tree = project_tree(std::string(parent_path(path)))) {
    return {.base = tree->repository().root, .in_project = in_project};
  }
  const bool is_ours = in_project && is_within(path, locator_.project());
  return {.base = is_ours ? locator_.project() : locator_.home(Scope()).text, .in_project = in_project};
}

bool OnlyCopies::may_visit(const std::string& path, Takings& takings) {
  if (++visits_ <= k_most_visits) return true;
  if (std::exchange(takings.is_complete, false)) {
    takings.taken.push_back(
        {.original = {Endangered::Kind::unlisted, std::string(parent_path(path))}, .is_lost = false});
  }
  return false;
}

std::vector<std::string> OnlyCopies::matches(const std::string& pattern, Takings& takings) {
  if (!has_wildcard(pattern) || status(pattern).exists()) return {pattern};
  const std::string name(file_name(pattern));
  std::vector<std::string> found;
  for (const std::string& folder : matches(std::string(parent_path(pattern)), takings)) {
    if (name == "**") {
      const std::size_t first = found.size();
      found.push_back(folder);
      for (std::size_t i = first; i < found.size(); ++i) {
        for (const std::string& entry : workspace_.list(found[i])) {
          const std::string path = join_path(found[i], entry);
          if (!may_visit(path, takings)) return found;
          if (status(path).kind != FileStatus::Kind::folder || entry == ".git") continue;
          if (!classify_relative_path(entry).has(Fact::cache)) found.push_back(path);
        }
      }
      continue;
    }
    // Unlike a shell's, the wildcards of `find` match a leading dot.
    const Wildcards reach = contains(pattern, "**") ? Wildcards::anywhere : Wildcards::within_names;
    for (const std::string& entry : workspace_.list(folder)) {
      if (entry == name || wildcards_match(name, entry, reach)) found.push_back(join_path(folder, entry));
    }
  }
  return found;
}

std::vector<std::string> OnlyCopies::files_below(const std::string& folder, Takings& takings) {
  std::vector<std::string> files = matches(join_path(folder, "**/*"), takings);
  std::erase_if(files, [&](const std::string& path) { return !status(path).is_regular; });
  return files;
}

void OnlyCopies::expect(const std::string& path) {
  GitTree* tree = project_tree(std::string(parent_path(path)));
  // Git would walk all of node_modules.
  if (tree != nullptr && !classify_relative_path(tree->relative(path)).has(Fact::cache)) tree->expect(path, true);
}

void OnlyCopies::take(const std::string& path, bool in_project, Takings& takings) {
  const std::optional<FileStatus> found = workspace_.status(path);
  if (!found) takings.is_complete = takings.is_absent = false;
  if (!found || !found->exists()) return;
  takings.is_absent = false;
  const Setting setting = setting_of(path, in_project);
  const Facts facts = classify_relative_path(name_below(path, setting.base));
  const bool is_folder = found->kind == FileStatus::Kind::folder;
  if (!is_folder && found->is_regular && is_generated_file(file_name(path)) &&
      is_output(path, *found, facts, setting)) {
    return;
  }
  GitTree* tree = facts.has(Fact::git_internal) ? nullptr : project_tree(std::string(parent_path(path)));
  if (tree == nullptr || (is_folder && status(path + "/.git").exists())) return walk(path, setting, takings);
  take_in_tree(*tree, path, *found, setting, takings);
}

void OnlyCopies::take_in_tree(GitTree& tree, const std::string& path, const FileStatus& found, const Setting& setting,
                              Takings& takings) {
  const bool is_folder = found.kind == FileStatus::Kind::folder;
  if (classify_relative_path(tree.relative(path)).has(Fact::cache) && !tree.tracks(path).value_or(false)) return;
  const std::optional<std::vector<UnsettledPath>> unsettled = tree.unsettled(path, true);
  if (!unsettled) return walk(path, setting, takings);
  const std::size_t before = takings.taken.size();
  for (const UnsettledPath& listed : *unsettled) take_listed(listed, setting, takings);
  if (!is_folder) {
    takings.has_committed = takings.has_committed || unsettled->empty() || unsettled->front().is_tracked();
    return;
  }
  for (const std::string& submodule : tree.submodules()) {
    if (is_within(submodule, path)) take_repository(submodule, setting, takings);
  }
  if (unsettled->size() == 1 && unsettled->front().path == path) return;
  takings.facts.add(Fact::folder);
  // The conversation may own all that is lost, so this counts even beside a loss.
  if (tree.tracks(path).value_or(true)) takings.has_committed = true;
  if (takings.taken.size() > before) take_for_saving(path, takings);
}

bool OnlyCopies::take_unsettled(GitTree& tree, const std::string& folder, bool with_new_files, const Picks& picks,
                                Takings& takings) {
  const std::optional<std::vector<UnsettledPath>> unsettled = tree.unsettled(folder, with_new_files);
  if (!unsettled) return false;
  for (const UnsettledPath& listed : *unsettled) {
    if (picks(listed)) take_listed(listed, {.base = tree.repository().root}, takings);
  }
  return true;
}

void OnlyCopies::take_listed(const UnsettledPath& listed, Setting setting, Takings& takings) {
  if (!may_visit(listed.path, takings)) return;
  setting.state = listed.is_tracked() ? Fact::changed : Fact::untracked;
  if (listed.is_ignored()) setting.state = Fact::ignored;
  const FileStatus found = status(listed.path);
  if (found.kind == FileStatus::Kind::folder && !listed.is_tracked()) return walk(listed.path, setting, takings);
  if (Taken* taken = take_file(listed.path, found, setting, takings)) {
    taken->is_only_staged = listed.working == ' ';
    taken->is_unwatched = listed.is_unwatched();
    if (listed.is_unmerged()) takings.facts.add(Fact::conflict);
  }
}

void OnlyCopies::take_staged_version(const GitTree& tree, const UnsettledPath& file, Takings& takings) const {
  const std::string name = tree.relative(file.path);
  const bool is_secret = classify_relative_path(name).has(Fact::secret);
  // Beside a changed file, it is a second version of the same loss.
  const bool is_lost = file.working == 'D';
  takings.taken.push_back(
      {{Endangered::Kind::staged, tree.repository().root, is_secret, name}, {file.path}, is_lost, true});
}

// A linked worktree or a submodule leaves its commits behind. Any other repository takes them along.
void OnlyCopies::take_repository(const std::string& folder, Setting setting, Takings& takings) {
  GitTree* tree = any_tree(folder);
  const std::size_t first = takings.taken.size();
  const bool has_history = status(folder + "/.git").kind == FileStatus::Kind::folder;
  std::optional<std::string> lone = "0";
  if (tree != nullptr && has_history)
    lone = tree->ask({"rev-list", "--count", "--all", "--not", "--remotes", "--tags"});
  const auto commits = static_cast<std::size_t>(parse_integer(trim(lone.value_or(""))).value_or(0));
  const auto all = [](const UnsettledPath&) { return true; };
  if (tree != nullptr && tree->repository().root == folder && lone && commits == 0 &&
      take_unsettled(*tree, folder, true, all, takings)) {
    for (const std::string& submodule : tree->submodules()) take_repository(submodule, setting, takings);
    takings.has_committed = takings.has_committed || setting.state != Fact::ignored;
  } else {
    setting.base = folder;
    if (commits > 0) takings.taken.push_back({{.path = folder}, {folder, Fact::lone_commits, {}, commits}});
    // The history comes last, so that it cannot crowd out the files.
    for (const std::string& name : workspace_.list(folder)) {
      if (name != ".git") walk(join_path(folder, name), setting, takings);
    }
    walk(folder + "/.git", setting, takings);
  }
  for (std::size_t i = first; i < takings.taken.size(); ++i) takings.taken[i].is_nested = true;
}

// What git does not look into.
void OnlyCopies::walk(const std::string& path, const Setting& setting, Takings& takings) {
  if (!may_visit(path, takings)) return;
  const FileStatus found = status(path);
  if (found.kind != FileStatus::Kind::folder) {
    take_file(path, found, setting, takings);
    return;
  }
  if (classify_relative_path(name_below(path, setting.base)).has(Fact::cache)) return;
  const std::vector<std::string> names = workspace_.list(path);
  if (std::binary_search(names.begin(), names.end(), ".git")) return take_repository(path, setting, takings);
  if (is_output_folder(path, setting)) return;
  const std::size_t before = takings.taken.size();
  for (const std::string& name : names) walk(join_path(path, name), setting, takings);
  if (names.empty() || takings.taken.size() > before) take_for_saving(path, takings);
}

void OnlyCopies::take_for_saving(const std::string& path, Takings& takings) {
  const bool is_secret = status(path).is_regular && locator_.locate(Scope(), Value::of(path)).facts.has(Fact::secret);
  takings.taken.push_back({.original = {.path = path, .is_secret = is_secret}, .is_lost = false});
}

Taken* OnlyCopies::take_file(const std::string& path, const FileStatus& found, const Setting& setting,
                             Takings& takings) {
  if (!found.is_regular && found.kind != FileStatus::Kind::link) {
    // A device or a socket has no content to save, and yet something depends on it.
    if (found.exists() && !setting.in_project) takings.is_complete = false;
    return nullptr;
  }
  const std::string name = to_lower(name_below(path, setting.base));
  const Facts facts =
      setting.in_project ? classify_path({.relative = name}) : classify_path({to_lower(path), name, name});
  if (is_output(path, found, facts, setting) || facts.has(Fact::stale_lock)) return nullptr;
  const bool has_content = found.is_regular && found.size > 0;
  const bool is_lost = !facts.has(Fact::git_internal) && (has_content || !setting.in_project);
  if (facts.has(Fact::git_internal)) takings.is_complete = false;
  return &takings.taken.emplace_back(
      Taken{{.path = path, .is_secret = facts.has(Fact::secret)}, {path, setting.state}, is_lost});
}

bool OnlyCopies::has_output_marker(const std::string& folder) {
  const auto [known, is_new] = marked_folders_.try_emplace(folder, false);
  if (!is_new) return known->second;
  const std::vector<std::string> names = workspace_.list(folder);
  return known->second = std::any_of(names.begin(), names.end(), [&](const std::string& name) {
           // A page may also be a source, unless the folder's name agrees.
           const bool is_weak = name == "index.html" &&
                                !embedded::k_output_folders.matches(to_lower(file_name(folder))) &&
                                !is_one_of(file_name(folder), {"site", "public"});
           return !is_weak && embedded::k_output_markers.matches(name);
         });
}

bool OnlyCopies::is_output_folder(const std::string& folder, const Setting& setting) {
  const std::string name = join_path(name_below(folder, setting.base), "");
  if (!setting.in_project || setting.state == Fact::changed) return false;
  const bool is_named_so = classify_relative_path(name + "a").has(Fact::generated);
  if (setting.state != Fact::ignored) return is_named_so && has_output_marker(folder);
  return (is_named_so && !has_folder_among(embedded::k_scratch_folders, name)) || has_output_marker(folder);
}

bool OnlyCopies::is_output(const std::string& path, const FileStatus& found, const Facts& facts,
                           const Setting& setting) {
  const std::string name = to_lower(file_name(path));
  if (facts.has(Fact::git_internal)) return false;
  if (facts.has(Fact::cache)) return true;
  if (!setting.in_project) return embedded::k_log_files.matches(name);
  if (facts.has(Fact::generated) && is_generated_file(name)) return true;
  if (facts.has_any({Fact::secret, Fact::database}) || setting.state == Fact::changed) return false;
  const std::string_view relative = name_below(path, setting.base);
  if (setting.state == Fact::ignored && facts.has(Fact::generated)) return true;
  if (setting.state == Fact::ignored || facts.has(Fact::generated)) {
    const bool may_be_built = setting.state == Fact::ignored || has_folder_among(embedded::k_output_folders, relative);
    if (may_be_built && embedded::k_built_files.matches(name)) return true;
    for (std::string_view folder = parent_path(path); folder.size() > setting.base.size();
         folder = parent_path(folder)) {
      if (is_output_folder(std::string(folder), {setting.base})) return true;
    }
  }
  constexpr unsigned k_owner_may_run = 0100;
  return (found.permissions & k_owner_may_run) != 0 && is_linked_program(workspace_, path);
}

bool is_linked_program(const Workspace& workspace, const std::string& path) {
  return is_one_of(workspace.first_bytes(path, 4).value_or(""), {"\177ELF", "\xcf\xfa\xed\xfe"});
}

}  // namespace riskgate
