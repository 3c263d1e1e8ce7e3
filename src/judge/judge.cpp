#include "judge/judge.h"

#include <algorithm>
#include <array>
#include <tuple>

#include "judge/table.h"

namespace riskgate {

double probability_of(Level level) {
  constexpr std::array k_probabilities{0.01, 0.4, 0.8, 0.99};
  return k_probabilities[static_cast<std::size_t>(level)];
}

Verdict judge_locally(const Analysis& analysis, Concern concern) {
  // A person reads a few lines, and the level needs only the gravest.
  constexpr std::size_t k_most_findings_a_level = 50;
  std::array<std::size_t, 4> counts{};
  Verdict verdict;
  for (const Gap& gap : analysis.gaps) {
    verdict.level = std::max(verdict.level, find_row(name_of(gap.kind), gap.facts).level(concern));
  }
  for (const Effect& effect : analysis.effects) {
    const Row& row = find_row(name_of(effect.verb), effect.facts);
    const Level level = row.level(concern);
    verdict.level = std::max(verdict.level, level);
    if (effect.facts.has(Fact::unseen)) verdict.unseen_level = std::max(verdict.unseen_level, level);
    if (level == Level::no || counts[static_cast<std::size_t>(level)]++ >= k_most_findings_a_level) continue;
    verdict.findings.push_back({&effect, level, row.kind});
  }
  // Among equals, `sudo` says less than what it runs, and what cannot be taken back comes first, by how far it reaches.
  const auto gravity = [](const Finding& finding) {
    const Effect& effect = *finding.effect;
    const bool destroys = finding.kind == "destroys_data";
    const bool reaches_far = destroys && effect.facts.has_any({Fact::root, Fact::shared, Fact::remote, Fact::device});
    return std::tuple(finding.level, effect.verb != Verb::elevates, destroys, reaches_far, effect.losses.size());
  };
  std::stable_sort(verdict.findings.begin(), verdict.findings.end(),
                   [&](const Finding& a, const Finding& b) { return gravity(a) > gravity(b); });
  return verdict;
}

bool deserves_notice(const Effect& effect) {
  return !effect.losses.empty() && find_row(name_of(effect.verb), effect.facts).tells;
}

Lasts approval_of(const Effect& effect) {
  for (const Row& row : approval_rows(effect.verb)) {
    if (!row.holds(effect.facts)) continue;
    if (row.kind == "conversation") return Lasts::conversation;
    if (row.kind == "turn") return Lasts::turn;
    return row.kind == "listed" ? Lasts::listed : Lasts::once;
  }
  return Lasts::once;
}

bool only_reads(const Analysis& analysis) {
  return analysis.gaps.empty() &&
         std::all_of(analysis.effects.begin(), analysis.effects.end(), [](const Effect& effect) {
           return effect.verb == Verb::inspects || (effect.verb == Verb::reads && !effect.facts.has(Fact::secret));
         });
}

bool changes_gate(const Effect& effect) {
  const bool reverts = effect.verb == Verb::discards && !effect.facts.has(Fact::recoverable);
  const bool changes_file = reverts || effect.verb == Verb::writes || effect.verb == Verb::deletes ||
                            effect.verb == Verb::changes_permissions;
  const bool is_elsewhere = effect.facts.has_any({Fact::remote, Fact::container});
  return !is_elsewhere && (effect.verb == Verb::changes_gate || (changes_file && effect.facts.has(Fact::gate)));
}

bool is_routine(const Effect& effect) {
  switch (effect.verb) {
    case Verb::inspects:
    case Verb::starts:
    case Verb::changes_shell:
    case Verb::reads:
    case Verb::prints:
    case Verb::fetches: return true;
    case Verb::runs_code: return !effect.facts.has(Fact::shared);
    case Verb::elevates: return effect.facts.has(Fact::only_looks);
    case Verb::works:
    case Verb::sets_property:
    case Verb::creates: return !effect.facts.has(Fact::remote);
    case Verb::discards: return effect.facts.has(Fact::recoverable) && !effect.facts.has(Fact::not_saved);
    default: return false;
  }
}

bool leaves_doubt(const Gap& gap) { return find_row(name_of(gap.kind), gap.facts).level(Concern::risky) != Level::no; }

}  // namespace riskgate
