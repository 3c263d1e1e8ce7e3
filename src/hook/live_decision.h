// Deciding a call as it is about to run, with the disk, git and the conversation at hand.
#pragma once

#include "agents/agent.h"
#include "gate/gate.h"

namespace riskgate {

// Takes the payload's call as far as Gate::decide does. It changes nothing.
Decision decide_on_disk(const Agent& agent, const Gate& gate, Payload& payload);

// Copies what the call would destroy, which may turn a notice into an ask.
void save_first(const Gate& gate, Decision& decision);

// What the conversation's memory must hold of the call.
std::string memory_of_call(const Agent& agent, const Payload& payload, const Decision& decision, Timestamp time,
                           bool is_held);

}  // namespace riskgate
