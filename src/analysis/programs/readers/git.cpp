// The git commands that take something from the working tree.
#include <algorithm>

#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/git/git_state.h"
#include "analysis/programs/readers/git_gate.h"
#include "analysis/programs/readers/git_refs.h"
#include "analysis/programs/readers/git_stakes.h"
#include "analysis/programs/readers/readers.h"
#include "analysis/programs/secrets/secret_files.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"

namespace riskgate {
namespace {

using RestoreCall = ReaderCall<Reader::git_checkout, Reader::git_restore>;

// From the index when there is no revision.
void restore(const RestoreCall& call, Values paths, std::string_view revision) {
  if (call.has("--pathspec-from-file")) paths.push_back(Value::unknown("the listed paths"));
  const bool picks_a_side = call.has("--ours") || !revision.empty();
  // Only the disk can tell whether a file is in conflict, and mostly it is.
  if (call.has("--ours") && !repository_of(call))
    std::erase_if(paths, [](const Value& path) { return looks_like_file(path.text); });
  discard_paths(call, paths,
                {.kind = revision.empty() ? Stake::Kind::unstaged : Stake::Kind::changes,
                 .with_submodules = call.has("--recurse-submodules"),
                 .picks_a_side = picks_a_side});
  for (const Value& path : paths) note_gate_restored(call, path, revision);
}

std::vector<std::string> worktrees_named(const Firing& call, const Value& name, const std::string& path) {
  const std::optional<Repository> repository = repository_of(call);
  if (!repository) return {};
  std::vector<std::string> folders = GitTree(call.context.workspace, *repository).worktrees();
  if (std::find(folders.begin(), folders.end(), path) != folders.end()) return {path};
  // Git also takes the last names of a worktree's path.
  if (name.known() && !name.pattern)
    std::erase_if(folders, [&](const std::string& folder) { return !folder.ends_with("/" + name.text); });
  return folders;
}

// `git checkout X` takes a path or a branch.
bool is_path(const ReaderCall<Reader::git_checkout>& call, const Value& word) {
  const std::string path = call.context.locator.absolute(call.scope, word).text;
  const std::optional<Repository> repository = repository_of(call);
  const auto exists = [&](const std::string& file) {
    const std::optional<FileStatus> status = call.context.workspace.status(file);
    return status && status->kind != FileStatus::Kind::absent;
  };
  if (word.pattern || is_one_of(word.text, {".", ":/"}) || word.text.starts_with("./") || word.text.ends_with('/'))
    return true;
  // A branch wins over a folder of its name.
  const auto is_branch = [&] { return GitState(call).local_refs().contains(std::string(k_branch_prefix) + word.text); };
  if (repository) return exists(path) && (looks_like_file(word.text) || !is_branch());
  return looks_like_file(word.text) || word.text.starts_with('.') || is_one_of(word.text, {"src", "lib", "app"}) ||
         word.text.starts_with("src/");
}

// HEAD moves to the revision, or to a new branch that starts there.
Stream move_to_branch(const SwitchCall& call) {
  const Values& words = call.arguments.operands;
  const std::string revision = words.empty() ? "" : words.front().text;
  if (call.has("-f")) {
    discard_paths(call, {Value::of(":/")},
                  {.kind = Stake::Kind::changes, .with_submodules = call.has("--recurse-submodules")});
    note_gate_restored(call, Value::of(":/"), revision.empty() ? "HEAD" : revision);
  }
  const auto resets_branch = [](const Value& word) { return is_one_of(word.text, {"-B", "-C", "--force-create"}); };
  if (call.has("-b") && std::any_of(call.words.begin() + 2, call.words.end(), resets_branch)) {
    drop_branches(call, call.values("-b"), revision.empty() ? "HEAD" : revision);
  }
  if (!revision.empty()) note_gate_switched(call, revision);
  if (!call.has("-b") && words.empty()) return {};
  note_switch(call);
  call.add(call.effect(Verb::works, call.has("-b") ? call.text("-b") : revision));
  return {};
}

}  // namespace

Stream readers::git_checkout(const ReaderCall<Reader::git_checkout>& call) {
  const Values& words = call.arguments.operands;
  std::size_t first_path = std::min(call.arguments.before_separator, words.size());
  if (!call.has("-b") && first_path == words.size() && !words.empty())
    first_path = is_path(call, words.front()) ? 0 : 1;
  if (first_path == words.size() && !call.has("--pathspec-from-file")) return move_to_branch(call);
  restore(call, {words.begin() + static_cast<std::ptrdiff_t>(first_path), words.end()},
          first_path > 0 ? words.front().text : "");
  call.add(call.effect(Verb::works, "git checkout"));
  return {};
}

// git switch, which takes no paths. Its --orphan, unlike checkout's, empties the tree.
Stream readers::git_change_branch(const ReaderCall<Reader::git_change_branch>& call) {
  const auto is_orphan = [](const Value& word) { return word.text.starts_with("--orphan"); };
  if (std::any_of(call.words.begin(), call.words.end(), is_orphan)) note_gate_removed(call, Value::of(":/"));
  return move_to_branch(call);
}

Stream readers::git_restore(const ReaderCall<Reader::git_restore>& call) {
  const std::string revision = call.has("--source") ? call.text("--source") : call.has("--staged") ? "HEAD" : "";
  restore(call, call.subjects(), revision);
  if (!is_head(revision)) call.add(call.effect(Verb::works, "git restore"));
  return {};
}

Stream readers::git_reset(const ReaderCall<Reader::git_reset>& call) {
  const std::string revision = join_values(call.subjects()).text;
  note_gate_restored(call, Value::of(":/"), revision.empty() ? "HEAD" : revision);
  Stake stake{.kind = Stake::Kind::changes, .with_submodules = call.has("--recurse-submodules")};
  if (is_head(revision)) {
    discard_paths(call, {Value::of(":/")}, stake);
    return {};
  }
  Effect effect = call.effect(Verb::discards, revision);
  effect.facts.add(top_of_tree(call).facts);
  effect.facts.add({Fact::tree, Fact::rewinds});
  const std::size_t added = call.context.findings.add(call.scope, std::move(effect));
  stake.kind = Stake::Kind::rewind;
  stake.path = real_pathspec(call, Value::of(":/")).value_or("");
  stake.source = GitState(ReaderCall<Reader::git_switch>(call)).drafted_branch();
  stake.words = {revision};
  call.context.tree.put_at_stake(added, std::move(stake));
  // A second reset starts from another commit.
  call.context.tree.note_unknown_change();
  return {};
}

// The subjects are pathspecs, whose files get the index's content. With the fact `force`, the index gets HEAD's first.
Stream readers::git_discard(const ReaderCall<Reader::git_discard>& call) {
  discard_paths(call, call.subjects(),
                {.kind = call.rule.facts.has(Fact::force) ? Stake::Kind::changes : Stake::Kind::unstaged});
  return {};
}

Stream readers::git_clean(const ReaderCall<Reader::git_clean>& call) {
  const Values paths = call.subjects().empty() ? Values{Value::of(".")} : call.subjects();
  const bool takes_ignored = call.has("-x") || call.has("-X");
  Stake stake{.kind = Stake::Kind::clean};
  for (const auto flag : ReaderCall<Reader::git_clean>::Names{"-d", "-x", "-X", "-f", "-e"}) {
    for (const Value& value : call.values(flag)) stake.words.push_back(std::string(flag.text) + value.text);
  }
  discard_paths(call, paths, std::move(stake), takes_ignored ? Facts{Fact::ignored} : Facts());
  for (const Value& path : call.has("-d") || !call.subjects().empty() ? paths : Values())
    note_gate_cleaned(call, path, takes_ignored);
  return {};
}

// Without force, git refuses a worktree with changes, and still takes the files that it ignores.
Stream readers::git_remove_worktree(const ReaderCall<Reader::git_remove_worktree>& call) {
  const bool is_forced = call.has("-f");
  for (const Value& name : call.subjects()) {
    const Location named = call.context.locator.locate(call.scope, name, Links::all);
    std::vector<std::string> folders = worktrees_named(call, name, named.path);
    if (folders.empty() && is_forced) folders.emplace_back();
    for (const std::string& folder : folders) {
      Effect effect = call.effect(is_forced ? Verb::discards : Verb::drops_ref,
                                  folder.empty() ? named.shown : call.context.locator.shown(folder));
      effect.path = folder.empty() ? named.path : folder;
      const std::size_t added = call.context.findings.add(call.scope, std::move(effect));
      call.context.tree.put_at_stake(added, {is_forced ? Stake::Kind::worktree : Stake::Kind::leftovers, folder});
    }
  }
  return {};
}

// The subjects are the action, then pathspecs.
Stream readers::git_reset_submodules(const ReaderCall<Reader::git_reset_submodules>& call) {
  const Values words = call.subjects();
  const std::optional<Repository> repository = repository_of(call);
  if (!repository) {
    call.add(call.effect(Verb::discards, join_values(words).text));
    return {};
  }
  const GitTree tree(call.context.workspace, *repository);
  const std::vector<std::string> paths = plain_pathspecs(call, {words.begin() + 1, words.end()});
  for (const std::string& submodule : tree.submodules()) {
    const auto names_it = [&](const std::string& path) { return tree.matches(path, submodule); };
    if (!paths.empty() && std::none_of(paths.begin(), paths.end(), names_it)) continue;
    Effect effect = call.effect(Verb::discards, call.context.locator.shown(submodule));
    effect.facts.add(Fact::nested);
    const Stake::Kind kind = words.front().text == "deinit" ? Stake::Kind::worktree : Stake::Kind::changes;
    call.context.tree.put_at_stake(call.context.findings.add(call.scope, std::move(effect)),
                                   {.kind = kind, .path = submodule, .with_submodules = true});
  }
  return {};
}

Stream readers::git_each_submodule(const ReaderCall<Reader::git_each_submodule>& call) {
  const std::optional<Repository> repository = repository_of(call);
  std::vector<std::string> folders =
      repository ? GitTree(call.context.workspace, *repository).submodules() : std::vector<std::string>();
  if (folders.empty()) return readers::shell(ReaderCall<Reader::shell>(call));
  Stream output;
  for (std::size_t i = 0; i < folders.size(); ++i) {
    call.context.budget.spend();
    Scope inside = call.scope.child();
    inside.cwd = Value::of(folders[i]);
    inside.facts.add(Fact::nested);
    const Firing there{call.context, inside, inside, call.words, call.arguments, call.input, call.rule};
    output.append(readers::shell(ReaderCall<Reader::shell>(there)));
    const std::optional<Repository> inner = call.has("--recursive") ? repository_of(there) : std::nullopt;
    if (!inner || inner->root != folders[i]) continue;
    for (std::string& deeper : GitTree(call.context.workspace, *inner).submodules())
      folders.push_back(std::move(deeper));
  }
  return output;
}

// The subjects are revisions and pathspecs. Only a diff of the working tree against HEAD or the index is followed.
Stream readers::git_diff(const ReaderCall<Reader::git_diff>& call) {
  Values paths = call.subjects();
  std::erase_if(paths, [](const Value& word) { return is_head(word.text); });
  const auto is_revision = [](const Value& word) {
    return word.text.find_first_of("~^@") != std::string::npos || contains(word.text, "..");
  };
  Stream patch = Stream::unknown();
  if (std::any_of(paths.begin(), paths.end(), is_revision)) return patch;
  for (const Value& path : paths.empty() ? Values{Value::of(":/")} : paths) {
    patch.content.origins.push_back(
        {Origin::Kind::changes, path.text, call.has("-R") ? Facts{Fact::rewinds} : Facts()});
  }
  return patch;
}

// `git diff | git apply -R`
Stream readers::git_unpatch(const ReaderCall<Reader::git_unpatch>& call) {
  for (const Origin& origin : call.input.content.origins) {
    if (origin.kind != Origin::Kind::changes || origin.is_kept || origin.facts.has(Fact::rewinds) == call.has("-R"))
      continue;
    discard_paths(call, {Value::of(origin.name)}, {.kind = Stake::Kind::changes});
  }
  return {};
}

Stream readers::git_archive(const ReaderCall<Reader::git_archive>& call) {
  call.add(call.effect(Verb::fetches, call.arguments.title));
  return call.has("--prefix") || call.has("--remote")
             ? Stream::unknown()
             : Stream::from({Origin::Kind::revision, call.scope.cwd.text + "/"});
}

// `git archive HEAD | tar x`, in the folder that was packed.
Stream readers::git_unarchive(const ReaderCall<Reader::git_unarchive>& call) {
  const Origin* packed = call.input.content.origin(Origin::Kind::revision);
  if (packed != nullptr && packed->name == call.scope.cwd.text + "/")
    discard_paths(call, {Value::of(".")}, {.kind = Stake::Kind::changes});
  return {};
}

// REVISION:PATH prints the file.
Stream readers::git_show(const ReaderCall<Reader::git_show>& call) {
  Stream output = Stream::unknown();
  for (const Value& word : call.subjects()) {
    const std::size_t colon = word.text.rfind(':');
    if (colon == std::string::npos || word.text.ends_with(':')) continue;
    const Value path = word.with_text(std::string_view(word.text).substr(colon + 1));
    output.append(open_file(call.context, call.scope, path, call.effect(Verb::reads).rule).derived());
    // What the disk shows of a secret file says little of an old revision.
    const Location place = call.context.locator.locate(call.scope, path);
    if (place.facts.has(Fact::secret) && !is_head(word.text.substr(0, colon))) {
      std::erase_if(output.content.origins, [&](const Origin& origin) { return origin.name == place.shown; });
      output.content.origins.push_back(secret_by_name(call.scope, place, call.effect(Verb::reads).rule));
    }
    // It is git's copy, and not the file on the disk, that flows on.
    for (Origin& origin : output.content.origins) origin.is_kept = true;
    output.content.origins.push_back({Origin::Kind::revision, path.text});
  }
  return output;
}

Stream readers::git_top(const ReaderCall<Reader::git_top>& call) {
  const std::optional<Repository> repository = repository_of(call);
  if (repository) return Stream::of(Value::of(repository->root));
  const bool in_project = call.context.locator.locate(call.scope, Value::of(".")).facts.has(Fact::project);
  return in_project ? Stream::of(Value::of(call.context.locator.project())) : Stream::unknown();
}

}  // namespace riskgate
