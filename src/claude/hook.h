#pragma once

#include "claude/payload.h"
#include "claude/reply.h"
#include "gate/gate.h"

namespace riskgate {

// Takes a payload's call as far as Gate::decide does, with the disk and git at hand.
Decision decide_on_disk(const Gate& gate, Call call, const std::string& transcript_path);

struct HookResult {
  HookReply reply;
  std::string summary;  // The decision in words, for someone who tries the hook in a terminal.
};

// One run of the hook: reads the payload, decides, and logs. A worker process does all that, so that the verdict is
// given in time when the state folder stalls, and the call is held when memory runs out. In shadow mode a call that
// needs the model is left to a detached child.
HookResult run_hook(const Config& config, const Places& places, int input);

constexpr std::string_view k_crash_notice = "riskgate: an internal error left this call unchecked.";

// Throws Error when the log cannot be written.
void log_crash(const Config& config, const Places& places);

}  // namespace riskgate
