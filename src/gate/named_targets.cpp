#include "gate/named_targets.h"

#include <algorithm>

#include "base/glob.h"
#include "base/text.h"
#include "knowledge/hosts.h"

namespace riskgate {
namespace {

// Git's remotes and code hosts are no environments.
bool lands_somewhere(const Effect& effect) {
  return effect.verb != Verb::pushes && effect.verb != Verb::posts && effect.verb != Verb::administers &&
         effect.verb != Verb::fetches;
}

// The name of an environment is only a label, which the address beside it may belie. Every cluster has the same
// namespaces.
const std::string* entry_for(const std::vector<std::string>& globs, const Effect& effect, bool with_labels) {
  const auto lists_it = [&](const std::string& glob) {
    const auto is_listed = [&](std::string_view name) { return !name.empty() && glob_matches(glob, to_lower(name)); };
    return is_listed(effect.host) ||
           std::any_of(effect.targets.begin(), effect.targets.end(), [&](const Target& target) {
             const bool is_label = target.via.ends_with("ENV") && !effect.host.empty();
             return (with_labels || !is_label) && target.what != "the namespace" && is_listed(target.name);
           });
  };
  const auto found = std::find_if(globs.begin(), globs.end(), lists_it);
  return found == globs.end() ? nullptr : &*found;
}

// A disposable app may still be named beside the production environment.
bool is_disposable(const std::vector<std::string>& globs, const Effect& effect) {
  const auto is_shared_beside = [&](const Target& target) {
    const bool is_environment = target.what == "the environment" && facts_of_name(target.name).has(Fact::shared);
    return is_environment && entry_for(globs, {.targets = {target}}, true) == nullptr;
  };
  return entry_for(globs, effect, false) != nullptr && !effect.facts.has(Fact::secret) &&
         std::none_of(effect.targets.begin(), effect.targets.end(), is_shared_beside);
}

// So that the ask says why a target counts. Logged facts have it already.
void name_entry(Effect& effect, const std::string& glob) {
  std::erase_if(effect.targets, [](const Target& target) { return target.via == k_target_lists; });
  effect.targets.push_back(
      {glob, Target::Source::argument, std::string(k_target_lists), "production by the [targets] entry"});
}

}  // namespace

void apply_target_lists(Analysis& analysis, const TargetLists& users,
                        const std::vector<const ProjectPolicy*>& policies) {
  std::vector<std::string> production = users.production;
  for (const ProjectPolicy* policy : policies) {
    production.insert(production.end(), policy->config.targets.production.begin(),
                      policy->config.targets.production.end());
  }
  if (production.empty() && users.disposable.empty()) return;
  for (Effect& effect : analysis.effects) {
    if (!lands_somewhere(effect)) continue;
    const bool is_inside = effect.facts.has_any({Fact::remote, Fact::container});
    if (const std::string* entry = entry_for(production, effect, true)) {
      name_entry(effect, *entry);
      effect.facts.remove({Fact::local, Fact::test, Fact::container});
      effect.facts.add(Fact::unseen);
      effect.facts.add(is_inside ? Fact::remote : Fact::shared);
    } else if (is_disposable(users.disposable, effect)) {
      effect.facts.remove({Fact::shared, Fact::remote});
      effect.facts.add(Fact::local);
      if (is_inside) effect.facts.add(Fact::container);
    }
  }
}

}  // namespace riskgate
