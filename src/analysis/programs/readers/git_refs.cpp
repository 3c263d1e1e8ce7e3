// The git commands that change where a later push in the same call goes. They have no effects of their own.
#include "analysis/programs/readers/git_refs.h"

#include "analysis/programs/git/git_state.h"
#include "analysis/programs/readers/readers.h"
#include "base/text.h"

namespace riskgate {
namespace {

using Tracking = BranchDraft::Tracking;
using NewBranchCall =
    ReaderCall<Reader::git_checkout, Reader::git_change_branch, Reader::git_branch, Reader::git_add_worktree>;

// It starts from the operand at `start`, else from the current branch.
void note_new_branch(const NewBranchCall& call, const GitState& git, const std::string& name, std::size_t start) {
  const Values& words = call.arguments.operands;
  Tracking tracking = call.has("--track") ? Tracking::direct : Tracking::by_config;
  if (call.text("--track") == "inherit") tracking = Tracking::inherit;
  if (call.has("--no-track")) tracking = Tracking::none;
  git.draft().branches.push_back({name, start < words.size() ? words[start].text : git.drafted_branch(), tracking});
}

Value previous_branch(const Values& switches) {
  if (switches.size() > 1) return switches[switches.size() - 2];
  return Value::of(switches.empty() ? "@{-1}" : "HEAD");
}

void note_rename(const GitState& git, const Values& names) {
  const bool is_current = names.size() == 1 || names.front().text == git.current_branch().text;
  git.draft().branches.push_back(
      {names.back().text, is_current ? git.drafted_branch() : names.front().text, Tracking::inherit});
  if (is_current) git.switches().push_back(names.back());
}

}  // namespace

void note_switch(const SwitchCall& call) {
  const GitState git(call);
  Value branch = call.has("-b") ? call.values("-b").back() : call.arguments.operands.front();
  const bool is_named_after_upstream = !call.has("-b") && (call.has("--track") || call.has("--no-track"));
  if (is_named_after_upstream) branch = branch.with_text(branch.text.substr(branch.text.find('/') + 1));
  if (is_named_after_upstream || call.has("-b")) note_new_branch(call, git, branch.text, 0);
  if (is_one_of(branch.text, {"HEAD", "@"})) return;
  if (is_one_of(branch.text, {"-", "@{-1}"})) branch = previous_branch(git.switches());
  git.switches().push_back(call.has("--detach") ? Value::unknown("a detached HEAD") : branch);
}

Stream readers::git_branch(const ReaderCall<Reader::git_branch>& call) {
  const GitState git(call);
  const Values& names = call.arguments.operands;
  if (call.has("-u")) {
    git.draft().branches.push_back(
        {names.empty() ? git.drafted_branch() : names.front().text, call.text("-u"), Tracking::direct});
  } else if (call.has("-m")) {
    note_rename(git, names);
  } else {
    note_new_branch(call, git, names.front().text, 1);
    if (names.size() == 1 && git.switches().empty()) call.context.tree.shelve({.by = Shelved::By::branch});
  }
  return {};
}

// Another command that leaves HEAD on a branch: its subject, else one that we cannot name.
Stream readers::git_switch(const ReaderCall<Reader::git_switch>& call) {
  const Values named = call.subjects();
  GitState(call).switches().push_back(named.empty() ? Value::unknown("the current branch") : named.front());
  return {};
}

Stream readers::git_tag(const ReaderCall<Reader::git_tag>& call) {
  GitState(call).draft().tags.push_back({call.arguments.operands.front().text, call.has("-a") || call.has("-m")});
  return {};
}

// A package manager's `version`, which also tags the new version.
Stream readers::git_version_tag(const ReaderCall<Reader::git_version_tag>& call) {
  GitState(call).draft().tags.push_back({"the new version's tag", true});
  return {};
}

Stream readers::git_add_worktree(const ReaderCall<Reader::git_add_worktree>& call) {
  const GitState git(call);
  const Value folder = call.context.locator.absolute(call.scope, call.values("folder").front());
  // With neither, the new branch is named after the folder.
  const Values named = call.values_of({"revision", "-b"});
  const Value branch = named.empty() ? folder.with_text(folder.text.substr(folder.text.rfind('/') + 1)) : named.back();
  if (call.has("-b")) note_new_branch(call, git, branch.text, 1);
  if (folder.known()) git.add_worktree(folder.text, call.has("--detach") ? Value::unknown("a detached HEAD") : branch);
  return {};
}

// Takes `KEY VALUE` with flags, and the newer `set KEY VALUE` and `unset KEY`.
Stream readers::git_config(const ReaderCall<Reader::git_config>& call) {
  Values words = call.arguments.operands;
  const bool unsets = call.has("--unset") || words.front().text == "unset";
  if (is_one_of(words.front().text, {"set", "unset"})) words.erase(words.begin());
  if (words.size() < (unsets ? 1U : 2U)) return {};
  GitSetting setting{.key = words[0].text, .appends = call.has("--add")};
  if (!unsets) setting.value = words[1].text;
  GitState(call).draft().settings.push_back(std::move(setting));
  return {};
}

// `remote add` and `remote set-url`.
Stream readers::git_remote(const ReaderCall<Reader::git_remote>& call) {
  const GitState git(call);
  const std::string section = "remote." + call.text("name");
  git.draft().settings.push_back({section + ".url", call.text("url")});
  if (call.has("--mirror") && call.text("--mirror") != "fetch")
    git.draft().settings.push_back({section + ".mirror", "true"});
  return {};
}

}  // namespace riskgate
