// The git commands that put work away, and those that drop what was put away.
#include <algorithm>

#include "analysis/programs/readers/git_gate.h"
#include "analysis/programs/readers/git_stakes.h"
#include "analysis/programs/readers/readers.h"
#include "analysis/programs/readers/staged_secrets.h"
#include "base/text.h"

namespace riskgate {
namespace {

using Reach = Shelved::Reach;

Values whole_tree() { return {Value::of(":/")}; }

// Without a disk, one that stands for the whole tree still tells a later `git stash drop` what it drops.
void shelve(const Firing& call, const Values& pathspecs, Reach reach, Shelved::By by) {
  if (call.scope.is_elsewhere()) return;
  if (!repository_of(call)) return call.context.tree.shelve({top_of_tree(call).path, reach, by});
  for (std::string& path : plain_pathspecs(call, pathspecs)) call.context.tree.shelve({std::move(path), reach, by});
}

// Says whether the call had stashed anything.
bool drop_new_stash(const Firing& call) {
  const std::vector<Shelved> stashed = call.context.tree.unshelve_stash();
  for (const Shelved& work : stashed) {
    discard_paths(call, {Value::of(work.path)},
                  {.kind = Stake::Kind::changes, .with_new_files = work.reach >= Reach::untracked},
                  {Fact::stashed, Fact::tree});
  }
  return !stashed.empty();
}

void stake_stashes(const Firing& call, std::size_t effect, std::vector<std::string> names, bool is_for_saving) {
  if (const std::optional<Repository> repository = repository_of(call)) {
    call.context.tree.put_at_stake(effect, {.kind = Stake::Kind::stashes,
                                            .path = repository->root,
                                            .words = std::move(names),
                                            .is_for_saving = is_for_saving});
  }
}

void check_committed_files(const ReaderCall<Reader::git_commit>& call) {
  const std::vector<std::string>& added = call.context.drafts.git.added;
  const std::optional<Repository> repository = repository_of(call);
  const bool has_added_all = repository && std::find(added.begin(), added.end(), repository->root) != added.end();
  if (!call.subjects().empty()) {
    note_staged_secrets(call, {call.subjects()});
  } else if (!has_added_all) {
    note_secrets_in_index(call, call.has("--all"));
  }
  report_staged_secrets(call.context);
}

}  // namespace

Stream readers::git_add(const ReaderCall<Reader::git_add>& call) {
  const Values paths = call.subjects();
  const bool takes_all = paths.empty() && (call.has("--all") || call.has("--update"));
  const bool takes_new_files = !call.has("--update") && !call.has("--patch");
  note_staged_secrets(call,
                      {takes_all ? whole_tree() : paths, takes_new_files, takes_new_files && call.has("--force")});
  if (!call.has("--patch") && !call.has("--update")) {
    for (std::string& path : plain_pathspecs(call, paths.empty() && call.has("--all") ? whole_tree() : paths)) {
      call.context.tree.shelve({path, Reach::untracked, call.has("-N") ? Shelved::By::intent : Shelved::By::index});
      if (!call.has("-N")) call.context.drafts.git.added.push_back(std::move(path));
    }
  }
  call.add(call.effect(Verb::works, "git add"));
  return {};
}

Stream readers::git_commit(const ReaderCall<Reader::git_commit>& call) {
  call.add(call.effect(Verb::works, call.arguments.title));
  if (call.has("--dry-run") || call.has("--patch")) return {};
  check_committed_files(call);
  if (!call.subjects().empty()) {
    shelve(call, call.subjects(), Reach::tracked, Shelved::By::commit);
    return {};
  }
  shelve(call, whole_tree(), call.has("--all") ? Reach::tracked : Reach::staged, Shelved::By::commit);
  for (std::string& path : std::exchange(call.context.drafts.git.added, {})) {
    call.context.tree.shelve({std::move(path), Reach::untracked, Shelved::By::commit});
  }
  return {};
}

Stream readers::git_stash(const ReaderCall<Reader::git_stash>& call) {
  Values paths = call.subjects();
  const std::string action = paths.empty() || call.arguments.before_separator == 0 ? "" : paths.front().text;
  if (is_one_of(action, {"", "push", "save"})) {
    if (action == "push") paths.erase(paths.begin());
    if (action == "save" || paths.empty()) paths = whole_tree();
    for (const Value& path : paths) note_gate_stashed(call, path, call.has("-u") || call.has("-a"), call.has("-a"));
    Reach reach = call.has("--staged") ? Reach::staged : Reach::tracked;
    if (call.has("-u")) reach = Reach::untracked;
    if (call.has("-a")) reach = Reach::ignored;
    if (!call.has("--patch")) shelve(call, paths, reach, Shelved::By::stash);
  } else if (!is_one_of(action, {"create", "store"})) {
    call.context.tree.unshelve_stash();
    call.context.tree.note_unknown_change();
  }
  call.add(call.effect(Verb::works, call.arguments.title));
  return {};
}

Stream readers::git_drop_stash(const ReaderCall<Reader::git_drop_stash>& call) {
  const Value given = join_values(call.subjects());
  const std::string name = given.text.empty() || parse_integer(given.text)
                               ? "stash@{" + (given.text.empty() ? "0" : given.text) + "}"
                               : given.text;
  const bool is_the_calls_own = name == "stash@{0}" && drop_new_stash(call);
  const std::size_t added = call.context.findings.add(call.scope, call.effect(Verb::drops_ref, call.arguments.title));
  const bool is_plain = given.known() && name.starts_with("stash@{") && is_digit(name[7]);
  if (!is_the_calls_own) stake_stashes(call, added, is_plain ? std::vector{name} : std::vector<std::string>(), false);
  // Each stash or drop before this one shifts the numbers.
  if (is_plain && call.scope.command > 0) stake_stashes(call, added, {}, true);
  return {};
}

Stream readers::git_clear_stashes(const ReaderCall<Reader::git_clear_stashes>& call) {
  const std::size_t added =
      call.context.findings.add(call.scope, call.effect(Verb::rewrites_history, call.arguments.title));
  stake_stashes(call, added, {}, false);
  drop_new_stash(call);
  return {};
}

Stream readers::git_drop_branch(const ReaderCall<Reader::git_drop_branch>& call) {
  Values names = call.subjects();
  if (call.has("--remotes")) {
    call.add(call.effect(Verb::drops_ref, join_values(names).text));
    return {};
  }
  drop_branches(call, names);
  return {};
}

// `git branch -f NAME START`
Stream readers::git_move_branch(const ReaderCall<Reader::git_move_branch>& call) {
  const Values words = call.subjects();
  drop_branches(call, {words.front()}, words.size() > 1 ? words[1].text : "HEAD");
  return {};
}

// `git update-ref REF COMMIT`, or with -d.
Stream readers::git_update_ref(const ReaderCall<Reader::git_update_ref>& call) {
  const Values words = call.subjects();
  std::string_view name = words.empty() ? std::string_view() : words.front().text;
  if (consume_prefix(name, "refs/heads/") && repository_of(call)) {
    drop_branches(call, {words.front().with_text(name)}, call.has("-d") || words.size() < 2 ? "" : words[1].text);
    return {};
  }
  const bool drops_stashes = name == "refs/stash";
  const std::size_t added = call.context.findings.add(
      call.scope, call.effect(Verb::drops_ref, words.empty() ? call.arguments.title : join_values(words).text));
  if (drops_stashes) stake_stashes(call, added, {}, false);
  return {};
}

}  // namespace riskgate
