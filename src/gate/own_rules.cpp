#include "gate/own_rules.h"

#include <fmt/core.h>

#include <algorithm>

#include "gate/matching.h"
#include "gate/places.h"
#include "judge/wording.h"

namespace riskgate {
namespace {

// Tests entries against one call.
class ListedCall {
 public:
  ListedCall(const Decision& decision, const AnalysisSetup& setup) : decision_(decision), setup_(setup) {}

  // The action is the call's own, as seen from the entry's folder.
  bool matches(const Entry& entry, const Action& action) {
    const Analysis& analysis = decision_.analysis;
    const auto matched = [&](const Effect& effect) { return matches_effect(entry, action, effect, Breadth::wide); };
    if (matches_whole_call(entry, action) ||
        !matching_commands(entry, action, analysis, Breadth::wide, &setup_.library).empty() ||
        std::any_of(analysis.effects.begin(), analysis.effects.end(), matched)) {
      return true;
    }
    if (entry.kind != Entry::Kind::path) return false;
    if (!further_) further_ = further_changes(decision_.call.action, analysis, setup_);
    return std::any_of(further_->begin(), further_->end(), matched);
  }

 private:
  const Decision& decision_;
  const AnalysisSetup& setup_;
  std::optional<std::vector<Effect>> further_;  // Only a listed path pays for them.
};

const Entry* first_match(const Decision& decision, const std::vector<Entry>& entries, const std::string& folder,
                         ListedCall& call) {
  const Action& action = decision.call.action;
  // Relative paths start at the folder, wherever the conversation began.
  std::optional<Action> rebased;
  if (!entries.empty() && folder != action.project) rebased.emplace(action).project = folder;
  const Action& seen = rebased ? *rebased : action;
  for (const Entry& entry : entries) {
    if (call.matches(entry, seen) && applies(entry, seen)) return &entry;
  }
  return nullptr;
}

const Entry* match_in_any_layer(const Decision& decision, std::vector<Entry> Config::*list, const Config& config,
                                const std::vector<const ProjectPolicy*>& policies, ListedCall& call) {
  if (const std::vector<Entry>& entries = config.*list; !entries.empty()) {
    const std::string& start = decision.call.action.project;
    if (const Entry* entry = first_match(decision, entries, start, call)) return entry;
    const std::string top = project_of(start);
    if (const Entry* entry = top == start ? nullptr : first_match(decision, entries, top, call)) return entry;
  }
  for (const ProjectPolicy* policy : policies) {
    if (const Entry* entry = first_match(decision, policy->config.*list, policy->folder, call)) return entry;
  }
  return nullptr;
}

Objection objection_of_list(const std::string& list, const Entry& entry) {
  const std::string whose = phrase(std::string("list_of_").append(name_of(entry.layer)), list);
  return {list, phrase("listed", whose, fmt::format("{} \"{}\"", name_of(entry.kind), entry.pattern)), list == "never",
          &entry};
}

// What could not be read may have named any call. Its owner is at hand, so unlike the machine's it denies none.
std::optional<Objection> objection_of_lost_list(const Decision& decision, const Config& config,
                                                const std::vector<const ProjectPolicy*>& policies) {
  std::string_view file = config.file_with_lost_list;
  for (const ProjectPolicy* policy : policies) {
    if (file.empty()) file = policy->config.file_with_lost_list;
  }
  if (file.empty() || only_reads(decision.analysis)) return std::nullopt;
  return Objection{"broken_policy",
                   phrase("broken_list", abbreviate_home(std::string(file), decision.call.action.home))};
}

}  // namespace

bool has_never_list(const Action& action, const Config& config, const std::vector<const ProjectPolicy*>& policies) {
  const auto is_in_force = [&](const Entry& entry) { return applies(entry, action); };
  const auto has_one = [](const ProjectPolicy* policy) { return !policy->config.never.empty(); };
  return std::any_of(config.never.begin(), config.never.end(), is_in_force) ||
         std::any_of(policies.begin(), policies.end(), has_one);
}

std::optional<Objection> find_objection(const Decision& decision, const Config& config,
                                        const std::vector<const ProjectPolicy*>& policies, const AnalysisSetup& setup) {
  ListedCall call(decision, setup);
  if (const Entry* entry = match_in_any_layer(decision, &Config::never, config, policies, call))
    return objection_of_list("never", *entry);
  for (const Gap& gap : decision.analysis.gaps) {
    if (gap.kind != Gap::Kind::limit) continue;
    // What was not read may be on a never list, and a Yes must not get it past that.
    const bool denies = has_never_list(decision.call.action, config, policies);
    return Objection{"limit", phrase(denies ? "past_limit_denied" : "past_limit", gap.detail), denies};
  }
  const auto is_fault = [](const Failure& failure) { return failure.name == "internal"; };
  if (std::any_of(decision.failures.begin(), decision.failures.end(), is_fault) &&
      has_never_list(decision.call.action, config, policies))
    return Objection{"limit", phrase("past_limit_denied", "the analysis failed"), true};
  for (const Effect& effect : decision.analysis.effects) {
    if (changes_gate(effect)) return Objection{"changes_gate", describe(effect)};
  }
  if (const Entry* entry = match_in_any_layer(decision, &Config::always_ask, config, policies, call))
    return objection_of_list("always_ask", *entry);
  return objection_of_lost_list(decision, config, policies);
}

std::optional<Objection> objection_of_broken_policy(const Decision& decision) {
  if (decision.would_deny() || (!decision.would_ask() && only_reads(decision.analysis))) return std::nullopt;
  return Objection{"broken_policy", phrase("broken_policy", machine_policy_file()), decision.would_ask()};
}

}  // namespace riskgate
