// The git commands that take something from the working tree, or put it into history.
#include <algorithm>

#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/git/git_state.h"
#include "analysis/programs/readers/git_gate.h"
#include "analysis/programs/readers/git_refs.h"
#include "analysis/programs/readers/readers.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"

namespace riskgate {
namespace {

bool is_head(std::string_view revision) { return is_one_of(revision, {"", "HEAD", "@"}); }

// The whole working tree, wherever in it the shell stands.
Location top_of_tree(const Firing& call) {
  const std::optional<Repository> repository = repository_of(call);
  return call.context.locator.locate(call.scope, Value::of(repository ? repository->root : "."));
}

// Without a stake, the files get another revision's content, and a clean tree does not make that harmless.
void discard(const Firing& call, const Value& path, std::optional<Stake> stake) {
  const bool is_all = is_one_of(path.text, {".", "./", ":/", "*", ":/*"});
  const bool from_top = is_all && path.text.starts_with(':');
  const Location place =
      from_top ? top_of_tree(call) : call.context.locator.locate(call.scope, is_all ? Value::of(".") : path);
  const std::optional<FileStatus> status = call.context.workspace.status(place.path);
  const bool exists = status && status->kind != FileStatus::Kind::absent;
  Effect effect = call.effect(Verb::discards, place.shown == "." ? "the working tree" : place.shown);
  effect.path = place.path;
  effect.facts.add(place.facts);
  if (exists ? status->kind == FileStatus::Kind::folder
             : is_all || !(looks_like_file(path.text) || file_name(path.text).starts_with('.'))) {
    effect.facts.add(Fact::tree);
  }
  const std::size_t added = call.context.findings.add(call.scope, std::move(effect));
  const std::optional<std::string> real = real_pathspec(call, path);
  if (stake && real) call.context.tree.ask(added, *stake, {*real});
}

// From the index when there is no revision.
std::optional<Stake> stake_of_restoring(const Value& path, std::string_view revision) {
  if (revision.empty()) return Stake::unstaged;
  return is_head(revision) || looks_like_file(path.text) ? std::optional(Stake::changes) : std::nullopt;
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
    discard(call, Value::of(":/"), is_head(revision) ? std::optional(Stake::changes) : std::nullopt);
    note_gate_restored(call, Value::of(":/"), revision.empty() ? "HEAD" : revision);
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
  if (first_path == words.size()) return move_to_branch(call);
  const std::string revision = first_path > 0 ? words.front().text : "";
  for (std::size_t i = first_path; i < words.size(); ++i) {
    // During a conflict, picking a side for one file replaces only the conflict's marks.
    if (call.has("--ours") && looks_like_file(words[i].text)) continue;
    discard(call, words[i], stake_of_restoring(words[i], revision));
    note_gate_restored(call, words[i], revision);
  }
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
  for (const Value& path : call.subjects()) {
    discard(call, path, stake_of_restoring(path, revision));
    note_gate_restored(call, path, revision);
  }
  if (!is_head(revision)) call.add(call.effect(Verb::works, "git restore"));
  return {};
}

Stream readers::git_reset(const ReaderCall<Reader::git_reset>& call) {
  const std::string revision = join_values(call.subjects()).text;
  note_gate_restored(call, Value::of(":/"), revision.empty() ? "HEAD" : revision);
  if (is_head(revision)) {
    discard(call, Value::of(":/"), Stake::changes);
    return {};
  }
  Effect effect = call.effect(Verb::discards, revision);
  effect.facts.add(top_of_tree(call).facts);
  effect.facts.add({Fact::tree, Fact::rewinds});
  call.add(std::move(effect));
  return {};
}

Stream readers::git_clean(const ReaderCall<Reader::git_clean>& call) {
  const Values paths = call.subjects().empty() ? Values{Value::of(".")} : call.subjects();
  for (const Value& path : paths) {
    const Location place = call.context.locator.locate(call.scope, path);
    Effect effect = call.effect(Verb::discards, place.shown == "." ? "the working tree" : place.shown);
    effect.facts.add(place.facts);
    if (call.has("-x") || call.has("-X")) effect.facts.add(Fact::ignored);
    const std::size_t added = call.context.findings.add(call.scope, std::move(effect));
    const std::optional<std::string> real = real_pathspec(call, path);
    if (!real) continue;
    if (call.has("-d") || !call.subjects().empty()) note_gate_cleaned(call, path, call.has("-x") || call.has("-X"));
    std::vector<std::string> arguments{*real};
    for (const auto flag : ReaderCall<Reader::git_clean>::Names{"-d", "-x", "-X", "-f", "-e"}) {
      for (const Value& value : call.values(flag)) arguments.push_back(std::string(flag.text) + value.text);
    }
    arguments.insert(arguments.end(), {"--", *real});
    call.context.tree.ask(added, Stake::clean, std::move(arguments));
  }
  return {};
}

Stream readers::git_remove_worktree(const ReaderCall<Reader::git_remove_worktree>& call) {
  for (const Value& path : call.subjects()) {
    const Location place = call.context.locator.locate(call.scope, path, Links::all);
    Effect effect = call.effect(Verb::discards, place.shown);
    effect.path = place.path;
    const std::size_t added = call.context.findings.add(call.scope, std::move(effect));
    if (!place.path.empty()) call.context.tree.ask(added, Stake::worktree, {place.path});
  }
  return {};
}

Stream readers::git_add(const ReaderCall<Reader::git_add>& call) {
  for (const Value& path : call.subjects()) {
    const Location place = call.context.locator.locate(call.scope, path);
    Effect effect = call.effect(Verb::commits, place.shown);
    effect.path = place.path;
    effect.facts.add(place.facts);
    if (place.facts.has(Fact::secret)) call.add(std::move(effect));
  }
  call.add(call.effect(Verb::works, "git add"));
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
