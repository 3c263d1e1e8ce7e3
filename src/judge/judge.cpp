#include "judge/judge.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "judge/table.h"

namespace riskgate {

double probability_of(Level level) {
  constexpr std::array k_probabilities{0.01, 0.4, 0.8, 0.99};
  return k_probabilities[static_cast<std::size_t>(level)];
}

namespace {

std::string loss_of(const Effect& effect, const Row& row) {
  // A replacement is not searched again, so text from the call cannot pose as a placeholder.
  std::string_view wording = effect.says.empty() ? row.loss : std::string_view(effect.says);
  std::string loss;
  bool names_host = effect.host.empty();
  while (!wording.empty()) {
    if (consume_prefix(wording, "{}")) {
      loss += effect.target;
    } else if (consume_prefix(wording, "{host}")) {
      loss += effect.host;
      names_host = true;
    } else {
      loss += wording.front();
      wording.remove_prefix(1);
    }
  }
  return names_host ? loss : loss + " on " + effect.host;
}

}  // namespace

Verdict judge_locally(const Analysis& analysis, Concern concern) {
  // A person reads a few lines, and the level needs only the gravest.
  constexpr std::size_t k_most_findings_a_level = 50;
  std::array<std::size_t, 4> counts{};
  Verdict verdict{.level = analysis.gaps.empty() ? Level::no : Level::unsure};
  for (const Effect& effect : analysis.effects) {
    const Row row = find_row(effect);
    const Level level = row.levels[static_cast<std::size_t>(concern)];
    verdict.level = std::max(verdict.level, level);
    if (effect.facts.has(Fact::unseen)) verdict.unseen_level = std::max(verdict.unseen_level, level);
    if (level == Level::no || counts[static_cast<std::size_t>(level)]++ >= k_most_findings_a_level) continue;
    verdict.findings.push_back({&effect, level, row.kind, loss_of(effect, row)});
  }
  // Among equals, `sudo` says less than what it runs.
  const auto gravity = [](const Finding& finding) {
    return std::pair(finding.level, finding.effect->verb != Verb::elevates);
  };
  std::stable_sort(verdict.findings.begin(), verdict.findings.end(),
                   [&](const Finding& a, const Finding& b) { return gravity(a) > gravity(b); });
  return verdict;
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

std::string describe(const Effect& effect) { return loss_of(effect, find_row(effect)); }

}  // namespace riskgate
