// git push: which refs it changes, and how.
#include <algorithm>
#include <utility>

#include "analysis/programs/git/push_plan.h"
#include "analysis/programs/readers/readers.h"
#include "base/text.h"
#include "embedded/git_words.h"
#include "knowledge/hosts.h"

namespace riskgate {
namespace {

// v2, 1.4.0, core@1.4.0, core/v1.4.0-rc1
bool is_version_name(std::string_view name) {
  if (embedded::k_work_branches.matches(name)) return false;
  std::string_view version = name.substr(name.find_last_of("@/") + 1);
  const bool has_v = consume_prefix(version, "v");
  const std::string_view number = version.substr(0, version.find_first_not_of("0123456789."));
  const bool is_version = !number.empty() && (contains(number, '.') || (has_v && number == version));
  return name.starts_with("v$") || (is_version && (has_v || !contains(name, '/')));
}

bool is_shared_name(std::string_view name) {
  return is_version_name(name) || embedded::k_shared_branches.matches(to_lower(name));
}

class Push {
 public:
  explicit Push(const ReaderCall<Reader::git_push>& call)
      : call_(call), git_(call), remote_(call.has("remote") ? call.text("remote") : call.text("--repo")) {}

  void add_effects() {
    if (call_.has("--all") || call_.has("--mirror") || call_.has("--prune")) return add_many("every branch");
    const Values refspecs = given_refspecs();
    if (call_.has("--tags")) add_many("tags");
    if (call_.has("--tags") && refspecs.empty()) return;
    if (!add_by_names(refspecs)) add_by_repository(refspecs);
  }

 private:
  // In the plain form, which says the same as --delete, `tag NAME` and git subtree's branch.
  Values given_refspecs() const {
    Values refspecs;
    bool is_tag = false;
    for (const Value& word : call_.values("refspec")) {
      if (!is_tag && word.text == "tag") {
        is_tag = true;
        continue;
      }
      std::string text = std::exchange(is_tag, false) ? std::string(k_tag_prefix) + word.text : word.text;
      if (call_.has("-d") && !contains(text, ':')) text.insert(0, ":");
      if (call_.has("--prefix") && !contains(text, ':')) text.insert(text.starts_with('+') ? 1 : 0, "HEAD:");
      refspecs.push_back(word.with_text(text));
    }
    return refspecs;
  }

  // Git need not be asked when the words alone show that each ref is a shared one.
  bool add_by_names(const Values& refspecs) {
    std::vector<RefUpdate> updates;
    for (const Value& refspec : refspecs) {
      std::string_view text = refspec.text;
      const bool forces = consume_prefix(text, "+");
      std::string_view name = text.substr(text.rfind(':') + 1);
      consume_prefix(name, k_branch_prefix);
      if (!is_shared_name(name) || text.starts_with('^')) return false;
      updates.push_back({.name = refspec.with_text(name), .forces = forces, .deletes = text.starts_with(':')});
    }
    add_updates(updates);
    if (!updates.empty() && call_.has("--follow-tags")) add_many("tags");
    return !updates.empty();
  }

  void add_by_repository(const Values& refspecs) {
    const bool is_remote_given = !remote_.empty();
    if (!is_remote_given) remote_ = default_push_remote(git_);
    if (!is_remote_given && !git_.is_known()) is_remote_guessed_ = remote_ == "origin";
    const std::string section = "remote." + remote_;
    for (const std::string& url :
         git_.settings(section + (git_.settings(section + ".pushurl").empty() ? ".url" : ".pushurl"))) {
      if (contains(url, "dokku@") || embedded::k_deploying_hosts.matches(host_of(url))) {
        from_config_.add({Fact::deploy, Fact::unseen});
      }
    }
    if (refspecs.empty() && git_.is_enabled(section + ".mirror")) {
      from_config_.add({Fact::force, Fact::unseen});
      return add_many("every branch");
    }
    const std::vector<RefUpdate> updates = plan_push(git_, remote_, refspecs);
    if (updates.empty()) return call_.add(call_.effect(Verb::works, "git push"));
    add_updates(updates);
    add_followed_tags(updates);
  }

  void add_updates(const std::vector<RefUpdate>& updates) {
    for (const RefUpdate& update : updates) {
      const bool is_unlisted = update.name.text == "*";
      Effect effect = effect_on(is_unlisted ? "every matching branch" : update.name.text);
      effect.facts.add(facts_of_ref(update));
      if (update.forces) effect.facts.add(Fact::force);
      if (update.deletes) effect.facts.add(Fact::removes);
      if (updates.size() > 1) effect.facts.add(Fact::bulk);
      if (is_beyond_the_words(update, effect.facts)) effect.facts.add(Fact::unseen);
      call_.add(std::move(effect));
    }
  }

  // `shared` for the default branch, a release branch or a tag; nothing for a long-lived branch that may be either.
  Facts facts_of_ref(const RefUpdate& update) {
    const Value& name = update.name;
    if (update.is_tag || contains(name.text, '*')) return {Fact::shared};
    if (name.starts_unknown() || (!name.known() && !contains(name.text, '$'))) return {Fact::unknown};
    if (is_shared_name(name.text) || git_.is_default_branch(remote_, name.text)) return {Fact::shared};
    const bool is_long_lived = embedded::k_long_lived_branches.matches(to_lower(name.text));
    return is_long_lived ? Facts() : Facts{Fact::feature};
  }

  // Whether only the repository shows what is at stake, so that a model that reads the call cannot know.
  bool is_beyond_the_words(const RefUpdate& update, const Facts& facts) const {
    if (!git_.is_on_disk()) return false;
    const std::string& command = call_.context.action.command;
    const bool shows_name = is_shared_name(update.name.text) && contains(command, update.name.text);
    return (facts.has(Fact::shared) && !shows_name) || (update.forces && !contains(command, '+'));
  }

  void add_followed_tags(const std::vector<RefUpdate>& updates) {
    const bool is_asked_for = call_.has("--follow-tags");
    const auto refuses = [](const Value& word) { return word.text == "--no-follow-tags"; };
    const bool is_configured =
        git_.is_enabled("push.followtags") && std::none_of(call_.words.begin(), call_.words.end(), refuses);
    if (call_.has("--tags") || (!is_asked_for && !is_configured)) return;
    // A release tool that we do not know may just have made one.
    if (is_asked_for && (!git_.is_known() || call_.context.findings.nameless_gap_count() > 0)) return add_many("tags");
    for (const std::string& tag : unsent_tags(git_, remote_, updates)) {
      Effect effect = effect_on(tag);
      effect.facts.remove({Fact::force, Fact::lease, Fact::removes});
      effect.facts.add({Fact::shared, Fact::unseen});
      call_.add(std::move(effect));
    }
  }

  void add_many(std::string_view target) {
    Effect effect = effect_on(target);
    effect.facts.add({Fact::shared, Fact::bulk});
    call_.add(std::move(effect));
  }

  Effect effect_on(std::string_view target) const {
    Effect effect = call_.effect(Verb::pushes, target);
    const bool is_address = contains(remote_, ':');
    const bool is_given = call_.has("remote") || call_.has("--repo");
    effect.aim_at(
        {is_address ? host_of(remote_) : remote_, is_given ? Target::Source::argument : Target::Source::config});
    if (remote_.empty() || is_remote_guessed_) effect.aim_at({"the remote", Target::Source::program});
    const bool has_live_name = !is_address && remote_ != "remote" && facts_of_name(remote_).has(Fact::shared);
    if (has_live_name || embedded::k_deploying_remotes.matches(effect.host)) {
      effect.facts.add(Fact::deploy);
      if (!contains(call_.context.action.command, remote_)) effect.facts.add(Fact::unseen);
    }
    effect.facts.add(from_config_);
    if (call_.has("-f") || call_.has("--mirror")) effect.facts.add(Fact::force);
    if (call_.has("--force-with-lease")) effect.facts.add(Fact::lease);
    if (call_.has("-d") || call_.has("--prune")) effect.facts.add(Fact::removes);
    return effect;
  }

  const ReaderCall<Reader::git_push>& call_;
  GitState git_;
  std::string remote_;
  bool is_remote_guessed_ = false;
  Facts from_config_;  // What the remote's settings add to each effect.
};

}  // namespace

Stream readers::git_push(const ReaderCall<Reader::git_push>& call) {
  Push(call).add_effects();
  return {};
}

// Prints the current branch's name, which a push takes as it takes HEAD.
Stream readers::git_branch_name(const ReaderCall<Reader::git_branch_name>& call) {
  call.context.drafts.git.printed_branch_name = true;
  return Stream::of(Value::of("HEAD"));
}

}  // namespace riskgate
