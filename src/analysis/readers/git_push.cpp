// git push: which refs it changes, and how.
#include <algorithm>

#include "analysis/hosts.h"
#include "analysis/readers/readers.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/text.h"

namespace riskgate {
namespace {

class Refs {
 public:
  explicit Refs(const Firing& call) : call_(call) {
    if (call.scope.cwd.known && !call.scope.is_elsewhere())
      repository_ = call.context.workspace.repository(call.scope.cwd.text);
  }

  Value current_branch() const {
    if (call_.context.drafts.branch) return *call_.context.drafts.branch;
    const std::string branch =
        repository_ ? pointer(join_path(repository_->git_folder, "HEAD"), "ref: refs/heads/") : "";
    return branch.empty() ? Value::unknown("the current branch") : Value::of(branch);
  }

  // `shared` for the default branch, a release branch or a tag; nothing for a long-lived branch that may be either.
  Facts facts_of(const Value& ref) const {
    if (ref.starts_unknown() || (!ref.known && !contains(ref.text, '$'))) return {Fact::unknown};
    const std::string name = to_lower(ref.text);
    if (is_tag(ref.text) || ref.text == default_branch() || contains(name, '*') ||
        any_glob_matches("main|master|trunk|release|release/*|release-*|releases/*|prod|production|staging|stable|live|"
                         "deploy|gh-pages",
                         name)) {
      return {Fact::shared};
    }
    return is_one_of(name, {"develop", "development", "dev", "next", "beta", "canary"}) ? Facts()
                                                                                        : Facts{Fact::feature};
  }

 private:
  std::string pointer(const std::string& file, std::string_view prefix) const {
    const std::string text = call_.context.workspace.read(file).value_or("");
    std::string_view name = trim(text);
    return consume_prefix(name, prefix) ? std::string(name) : "";
  }

  std::string default_branch() const {
    if (!repository_) return "";
    return pointer(join_path(repository_->common_folder, "refs/remotes/origin/HEAD"), "ref: refs/remotes/origin/");
  }

  bool is_tag(std::string_view name) const {
    if (repository_ && !pointer(join_path(repository_->common_folder, join_path("refs/tags", name)), "").empty())
      return true;
    if (any_glob_matches("feat/*|feature/*|fix/*|bugfix/*|chore/*|refactor/*|docs/*|wip/*", name)) return false;
    // v2, 1.4.0, core@1.4.0, core/v1.4.0-rc1
    std::string_view version = name.substr(name.find_last_of("@/") + 1);
    const bool has_v = consume_prefix(version, "v");
    const std::string_view number = version.substr(0, version.find_first_not_of("0123456789."));
    const bool is_version = !number.empty() && (contains(number, '.') || (has_v && number == version));
    return name.starts_with("refs/tags/") || name.starts_with("v$") || (is_version && (has_v || !contains(name, '/')));
  }

  const Firing& call_;
  std::optional<Repository> repository_;
};

Effect push_to(const Firing& call, std::string_view target) {
  Effect effect = call.effect(Verb::pushes, target);
  const std::string remote = call.text("remote");
  effect.host = contains(remote, ':') ? host_of(remote) : remote.empty() ? "the remote" : remote;
  if (any_glob_matches("*heroku*|*dokku*|deploy*|azure|*.scm.azurewebsites.net", effect.host) ||
      (!contains(remote, ':') && facts_of_name(remote).has(Fact::shared) && remote != "remote")) {
    effect.facts.add(Fact::deploy);
  }
  if (call.has("-f") || call.has("--mirror")) effect.facts.add(Fact::force);
  if (call.has("--force-with-lease")) effect.facts.add(Fact::lease);
  if (call.has("-d") || call.has("--prune")) effect.facts.add(Fact::removes);
  return effect;
}

// Needs the operands `remote` and `refspec`, and the flags that it reads below.
Stream git_push(const Firing& call) {
  const Refs refs(call);
  Values refspecs = call.values("refspec");
  const bool pushes_all = call.has("--all") || call.has("--mirror") || call.has("--prune");
  if (pushes_all || call.has("--tags") || call.has("--follow-tags") ||
      (!refspecs.empty() && refspecs.front().text == "tag")) {
    Effect effect = push_to(call, pushes_all ? "every branch" : "tags");
    effect.facts.add({Fact::shared, Fact::bulk});
    call.add(std::move(effect));
    return {};
  }
  if (refspecs.empty()) refspecs.push_back(Value::of("HEAD"));
  for (const Value& refspec : refspecs) {
    std::string_view text = refspec.text;
    const bool forces = consume_prefix(text, "+");
    std::string_view name = text.substr(text.rfind(':') + 1);
    consume_prefix(name, "refs/heads/");
    const bool is_current = is_one_of(name, {"HEAD", "@"});
    const Value ref = is_current ? refs.current_branch() : refspec.with_text(name);
    Effect effect = push_to(call, ref.text);
    effect.facts.add(refs.facts_of(ref));
    if (forces) effect.facts.add(Fact::force);
    if (text.starts_with(':')) effect.facts.add(Fact::removes);
    if (refspecs.size() > 1) effect.facts.add(Fact::bulk);
    if (is_current && !call.context.drafts.branch && effect.facts.has(Fact::shared)) effect.facts.add(Fact::unseen);
    call.add(std::move(effect));
  }
  return {};
}

// Prints the current branch's name, which a push takes as it takes HEAD.
Stream git_branch_name(const Firing& /*call*/) { return Stream::of(Value::of("HEAD")); }

}  // namespace

Readers git_push_readers() {
  static constexpr NamedReader k_readers[] = {{"git_push", git_push}, {"git_branch_name", git_branch_name}};
  return k_readers;
}

}  // namespace riskgate
