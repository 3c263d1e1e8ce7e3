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

// One run of the hook: reads the payload, decides, and logs. It throws nothing that it can name as a failure.
// In shadow mode it leaves a call that needs the model to a detached child. `deliver` is called once, before anything
// is freed, so that it can end the process without that work.
void run_hook(const Config& config, const Places& places, int input, void (*deliver)(const HookResult&));

// Throws Error when the log cannot be written.
void log_crash(const Config& config, const Places& places);

}  // namespace riskgate
