#include "analysis/programs/git/push_plan.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "base/text.h"

namespace riskgate {
namespace {

struct Refspec {
  explicit Refspec(std::string_view text) {
    forces = consume_prefix(text, "+");
    excludes = consume_prefix(text, "^");
    const std::size_t colon = text.rfind(':');
    source = text.substr(0, colon);
    if (colon != std::string_view::npos) destination = text.substr(colon + 1);
  }

  // Where it sends the ref, if its source is that full name or a pattern for it.
  std::optional<std::string> destination_of(std::string_view ref) const {
    std::string_view suffix = source;
    const std::string_view prefix = take_until(suffix, '*');
    const std::string pattern = destination.value_or(source);
    if (!contains(source, '*')) return ref == source ? std::optional(pattern) : std::nullopt;
    if (!consume_prefix(ref, prefix) || !ref.ends_with(suffix)) return std::nullopt;
    return replace_all(pattern, "*", ref.substr(0, ref.size() - suffix.size()));
  }

  std::string source;
  std::optional<std::string> destination;
  bool forces = false;
  bool excludes = false;
};

bool is_current_branch(std::string_view name) { return is_one_of(name, {"HEAD", "@"}); }

std::string branch_ref(std::string_view branch) { return fmt::format("{}{}", k_branch_prefix, branch); }

class PushPlanner {
 public:
  PushPlanner(GitState& git, const std::string& remote) : git_(git), remote_(remote) {}

  std::vector<RefUpdate> plan(const Values& refspecs) {
    for (const Value& refspec : refspecs) add(Refspec(refspec.text), refspec, true);
    if (refspecs.empty()) add_configured();
    for (const Refspec& exclusion : exclusions_) {
      std::erase_if(updates_, [&](const RefUpdate& update) {
        const std::string ref = fmt::format("{}{}", update.is_tag ? k_tag_prefix : k_branch_prefix, update.name.text);
        return exclusion.destination_of(ref).has_value();
      });
    }
    return std::move(updates_);
  }

 private:
  std::string push_default() { return git_.setting("push.default"); }
  const std::vector<std::string>& configured() { return git_.settings(fmt::format("remote.{}.push", remote_)); }

  // Empty unless push.default sends a branch to its upstream, and it has one.
  std::string upstream_of(std::string_view ref) {
    if (!is_one_of(push_default(), {"upstream", "tracking"}) || !consume_prefix(ref, k_branch_prefix)) return "";
    return git_.setting(fmt::format("branch.{}.merge", ref));
  }

  void add_configured() {
    for (const std::string& refspec : configured()) add(Refspec(refspec), Value(), false);
    if (!configured().empty() || push_default() == "nothing") return;
    if (push_default() == "matching") return add_matching(false);
    const Value branch = git_.current_branch();
    const std::string upstream = upstream_of(branch_ref(branch.text));
    // Git refuses to send a branch to an upstream that is on another remote.
    const bool is_on_this_remote = git_.setting(fmt::format("branch.{}.remote", branch.text)) == remote_;
    if (upstream.empty() || !is_on_this_remote) return add(Refspec("HEAD"), Value(), false);
    add_update(branch_ref(branch.text), Value::of(upstream), false);
  }

  // `word` tells which parts of the refspec are known.
  void add(const Refspec& refspec, const Value& word, bool is_argument) {
    if (refspec.excludes) return exclusions_.push_back(refspec);
    if (refspec.source.empty() && refspec.destination == "") return add_matching(refspec.forces);
    if (contains(refspec.source, '*')) return add_pattern(refspec);
    const Value source = ref_named(word.with_text(refspec.source));
    if (refspec.destination) return add_named(source.text, word.with_text(*refspec.destination), refspec.forces);
    // A name alone goes where the config sends that ref. HEAD does not, unless it stands for a name.
    const bool is_name = !is_current_branch(refspec.source) || git_.head_may_be_a_name();
    if (is_argument && is_name && !refspec.forces && source.known() && add_mapped(source.text)) return;
    add_update(source.text, source, refspec.forces);
  }

  bool add_mapped(const std::string& source) {
    for (const std::string& text : configured()) {
      const Refspec rule(text);
      const std::optional<std::string> destination = rule.destination ? rule.destination_of(source) : std::nullopt;
      if (!destination) continue;
      add_named(source, Value::of(*destination), rule.forces);
      return true;
    }
    const std::string upstream = upstream_of(source);
    if (!upstream.empty()) add_update(source, Value::of(upstream), false);
    return !upstream.empty();
  }

  // The full name, where it is that of a local ref. Without a list of them, a name is taken for a branch's.
  Value ref_named(const Value& name) {
    if (is_current_branch(name.text)) {
      const Value branch = git_.current_branch();
      return branch.known() ? Value::of(branch_ref(branch.text)) : branch;
    }
    if (!name.known() || name.text.empty() || name.text.starts_with("refs/")) return name;
    for (const std::string_view prefix : {k_tag_prefix, k_branch_prefix}) {
      const std::string ref = std::string(prefix) + name.text;
      if (git_.local_refs().contains(ref)) return Value::of(ref);
    }
    const bool has_its_kind = name.text.starts_with("heads/") || name.text.starts_with("tags/");
    return Value::of(has_its_kind ? "refs/" + name.text : branch_ref(name.text));
  }

  // A short name that the remote lacks becomes a ref of the source's kind.
  void add_named(const std::string& source, const Value& destination, bool forces) {
    const bool becomes_tag = source.starts_with(k_tag_prefix) && !contains(destination.text, "heads/") &&
                             !destination.text.starts_with("refs/") &&
                             !git_.branches_of(remote_).contains(destination.text);
    add_update(source, ref_named(destination), forces);
    if (becomes_tag) updates_.back().is_tag = true;
  }

  void add_pattern(const Refspec& refspec) {
    const bool is_local = refspec.source.starts_with(k_branch_prefix) || refspec.source.starts_with(k_tag_prefix);
    if (!is_local || !git_.is_known()) {
      return add_update(refspec.source, Value::of(refspec.destination.value_or(refspec.source)), refspec.forces);
    }
    for (const std::string& ref : git_.local_refs()) {
      if (const auto destination = refspec.destination_of(ref))
        add_update(ref, Value::of(*destination), refspec.forces);
    }
  }

  // The branches that both sides have. A remote that was never fetched may have any.
  void add_matching(bool forces) {
    if (!git_.is_known()) return add_update("refs/heads/*", Value::of("*"), forces);
    const RefNames theirs = git_.branches_of(remote_);
    for (const std::string& ref : git_.local_refs()) {
      std::string_view branch = ref;
      if (!consume_prefix(branch, k_branch_prefix)) continue;
      if (theirs.empty() || theirs.contains(branch)) add_update(ref, Value::of(ref), forces);
    }
  }

  void add_update(const std::string& source, const Value& destination, bool forces) {
    Value name = destination;
    std::string_view text = destination.text;
    const bool is_tag = consume_prefix(text, k_tag_prefix);
    if (is_tag || consume_prefix(text, k_branch_prefix)) name = destination.with_text(text);
    updates_.push_back({source, std::move(name), is_tag, forces, source.empty()});
  }

  GitState& git_;
  const std::string& remote_;
  std::vector<RefUpdate> updates_;
  std::vector<Refspec> exclusions_;
};

}  // namespace

std::string default_push_remote(GitState& git) {
  const std::string branch = git.current_branch().text;
  for (const std::string& key : {fmt::format("branch.{}.pushremote", branch), std::string("remote.pushdefault"),
                                 fmt::format("branch.{}.remote", branch)}) {
    if (!git.setting(key).empty()) return git.setting(key);
  }
  const std::vector<std::string> remotes = git.remotes();
  return git.is_known() && remotes.size() == 1 ? remotes.front() : "origin";
}

std::vector<RefUpdate> plan_push(GitState& git, const std::string& remote, const Values& refspecs) {
  return PushPlanner(git, remote).plan(refspecs);
}

}  // namespace riskgate
