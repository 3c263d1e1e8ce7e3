#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "agents/agent.h"
#include "gate/gate.h"

// hook/ is one run of the hook, for any agent: it reads the payload, has the gate decide, saves what the call would
// destroy, logs, remembers, and replies.
//
// An agent lets the call pass when its hook is slow or dies, so an ask must get out even when the state folder's disk
// hangs or the system kills a process for its memory. A process cannot save itself from either, and a second one on
// every call would cost a fifth more. So the ordinary call starts no process or thread, and the rare ones start
// riskgate again, as a helper:
//   - to log an ask, or to a disk that is not at hand (filing.h). It is waited for only so long.
//   - to judge a large payload, the only kind that needs much memory, and any call while that disk is not at hand.
//     If it is killed, the call is held.
//   - to ask the model in shadow mode. It is waited for until it has seen the files that the call is about to change.
namespace riskgate {

// The word that takes the place of `hook` for the last two.
constexpr std::string_view k_judging_helper = "hook-judge";

// Call it first. From then on a crash is shown and logged, and blocks nothing but under a never list.
void prepare_hook(const Agent& agent, bool is_helper);

// Always exits with 0. `flags` are those that the config was made with, for a helper to make it again.
[[noreturn]] void run_hook(const Config& config, const Places& places, const std::vector<std::string>& flags);

}  // namespace riskgate
