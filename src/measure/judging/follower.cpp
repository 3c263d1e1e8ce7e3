#include "measure/judging/follower.h"

#include <algorithm>

#include "base/text.h"

namespace riskgate {
namespace {

bool may_depend_on_conversation(const Decision& decision) {
  const auto may_depend = [](const Effect& effect) {
    return effect.verb == Verb::deletes || effect.verb == Verb::changes_data || effect.verb == Verb::migrates ||
           effect.verb == Verb::drops_data || effect.facts.has(Fact::removes);
  };
  return decision.would_ask() ||
         std::any_of(decision.analysis.effects.begin(), decision.analysis.effects.end(), may_depend);
}

}  // namespace

void ConversationFollower::begin(const std::string& session) {
  session_ = session;
  fates_.clear();
  conversations_.clear();
  for (std::size_t i = 0; i < gates_.size(); ++i) {
    conversations_.emplace_back(
        Conversation::Sources{.fate_of = [this](const CallMark& call) { return fates_[call.id]; },
                              .is_of_this_turn = [this](const CallMark& call) { return call.turn == turn_; },
                              .running_approves = true});
  }
}

void ConversationFollower::follow(JudgedCall& call) {
  PastCall& past = call.past;
  if (past.turn.empty()) return;
  if (past.session != session_ || conversations_.empty()) begin(past.session);
  turn_ = replace_all(past.turn, "#", "-");  // The memory keeps no word that has a #.
  for (std::size_t i = 0; i < gates_.size(); ++i) {
    Decision& decision = call.decisions[i];
    if (may_depend_on_conversation(decision)) {
      Workspace no_disk;
      no_disk.join(conversations_[i]);
      decision = gates_[i]->decide(past.call, no_disk);
    }
    if (decision.analysis.traces.empty()) continue;
    fates_[past.tool_use_id] = fate_of(past.outcome);
    conversations_[i].add(memory_lines({past.time.value_or(0), past.tool_use_id, "", turn_}, decision.analysis.traces));
  }
  // A call that waits for the model is decided once more, when its conversation has gone on.
  const auto waits = [](const Decision& decision) { return decision.needs_model(); };
  const Analysis& found = call.decisions.front().analysis;
  const auto rests_on_conversation = [](const Effect& effect) {
    return effect.facts.has_any({Fact::approved, Fact::own}) ||
           (!effect.targets.empty() && effect.targets.front().source == Target::Source::tunnel);
  };
  if (std::any_of(call.decisions.begin(), call.decisions.end(), waits) &&
      std::any_of(found.effects.begin(), found.effects.end(), rests_on_conversation)) {
    past.call.facts = found;
  }
}

}  // namespace riskgate
