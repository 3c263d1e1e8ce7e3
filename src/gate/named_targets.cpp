#include "gate/named_targets.h"

#include <algorithm>

#include "base/glob.h"
#include "base/text.h"

namespace riskgate {
namespace {

// Git's remotes and code hosts are no environments.
bool lands_somewhere(const Effect& effect) {
  return effect.verb != Verb::pushes && effect.verb != Verb::posts && effect.verb != Verb::administers &&
         effect.verb != Verb::fetches;
}

// The name of an environment is only a label, which the address beside it may belie.
bool lists_a_target(const std::vector<std::string>& globs, const Effect& effect, bool with_labels) {
  const auto is_listed = [&](std::string_view name) {
    const auto matches = [&](const std::string& glob) { return glob_matches(glob, to_lower(name)); };
    return !name.empty() && std::any_of(globs.begin(), globs.end(), matches);
  };
  return is_listed(effect.host) || std::any_of(effect.targets.begin(), effect.targets.end(), [&](const Target& target) {
           const bool is_label = target.via.ends_with("ENV") && !effect.host.empty();
           return (with_labels || !is_label) && is_listed(target.name);
         });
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
    if (lists_a_target(production, effect, true)) {
      effect.facts.remove({Fact::local, Fact::test, Fact::container});
      effect.facts.add(Fact::unseen);
      effect.facts.add(is_inside ? Fact::remote : Fact::shared);
    } else if (lists_a_target(users.disposable, effect, false) && !effect.facts.has(Fact::secret)) {
      effect.facts.remove({Fact::shared, Fact::remote});
      effect.facts.add(Fact::local);
      if (is_inside) effect.facts.add(Fact::container);
    }
  }
}

}  // namespace riskgate
