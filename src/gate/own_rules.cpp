#include "gate/own_rules.h"

#include <fmt/core.h>

#include <algorithm>

#include "gate/matching.h"

namespace riskgate {
namespace {

bool matches(const Entry& entry, const Action& action, const Analysis& analysis) {
  const auto matched = [&](const Effect& effect) { return matches_effect(entry, action, effect, Breadth::wide); };
  return matches_whole_call(entry, action) || !matching_commands(entry, action, analysis, Breadth::wide).empty() ||
         std::any_of(analysis.effects.begin(), analysis.effects.end(), matched);
}

std::optional<Objection> listed(const Decision& decision, const std::vector<Entry>& entries, std::string_view owner) {
  const Action& action = decision.call.action;
  for (const Entry& entry : entries) {
    if (!matches(entry, action, decision.analysis) || !applies(entry, action)) continue;
    return Objection{"always_ask",
                     fmt::format("{} always_ask list has the {} \"{}\"", owner, name_of(entry.kind), entry.pattern)};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Objection> find_objection(const Decision& decision, const std::vector<Entry>& user_entries,
                                        const std::vector<Entry>& project_entries) {
  for (const Gap& gap : decision.analysis.gaps) {
    if (gap.kind == Gap::Kind::limit)
      return Objection{"limit", "this call is past a limit, so it was not checked in full: " + gap.detail};
  }
  for (const Effect& effect : decision.analysis.effects) {
    if (changes_gate(effect)) return Objection{"changes_gate", describe(effect)};
  }
  std::optional<Objection> objection = listed(decision, user_entries, "your");
  return objection ? objection : listed(decision, project_entries, "this project's");
}

}  // namespace riskgate
