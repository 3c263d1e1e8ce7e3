#include "gate/own_rules.h"

#include <algorithm>

#include "gate/matching.h"
#include "gate/places.h"
#include "judge/wording.h"

namespace riskgate {
namespace {

bool matches(const Entry& entry, const Action& action, const Analysis& analysis) {
  const auto matched = [&](const Effect& effect) { return matches_effect(entry, action, effect, Breadth::wide); };
  return matches_whole_call(entry, action) || !matching_commands(entry, action, analysis, Breadth::wide).empty() ||
         std::any_of(analysis.effects.begin(), analysis.effects.end(), matched);
}

std::optional<Objection> listed(const Decision& decision, const std::vector<Entry>& entries, const std::string& folder,
                                std::string_view wording) {
  const Action& action = decision.call.action;
  // Relative paths start at the folder, wherever the conversation began.
  std::optional<Action> rebased;
  if (!entries.empty() && folder != action.project) rebased.emplace(action).project = folder;
  const Action& seen = rebased ? *rebased : action;
  for (const Entry& entry : entries) {
    if (!matches(entry, seen, decision.analysis) || !applies(entry, seen)) continue;
    return Objection{"always_ask", phrase(wording, name_of(entry.kind), entry.pattern)};
  }
  return std::nullopt;
}

std::optional<Objection> listed_by_user(const Decision& decision, const std::vector<Entry>& entries) {
  if (entries.empty()) return std::nullopt;
  const std::string& start = decision.call.action.project;
  if (std::optional<Objection> objection = listed(decision, entries, start, "listed_by_user")) return objection;
  const std::string top = project_of(start);
  return top == start ? std::nullopt : listed(decision, entries, top, "listed_by_user");
}

}  // namespace

std::optional<Objection> find_objection(const Decision& decision, const std::vector<Entry>& user_entries,
                                        const std::vector<const ProjectPolicy*>& policies) {
  for (const Gap& gap : decision.analysis.gaps) {
    if (gap.kind == Gap::Kind::limit) return Objection{"limit", phrase("past_limit", gap.detail)};
  }
  for (const Effect& effect : decision.analysis.effects) {
    if (changes_gate(effect)) return Objection{"changes_gate", describe(effect)};
  }
  if (std::optional<Objection> objection = listed_by_user(decision, user_entries)) return objection;
  for (const ProjectPolicy* policy : policies) {
    if (auto objection = listed(decision, policy->config.always_ask, policy->folder, "listed_by_project"))
      return objection;
  }
  return std::nullopt;
}

}  // namespace riskgate
