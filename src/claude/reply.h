#pragma once

#include <string>
#include <string_view>

namespace riskgate {

// What the hook tells Claude Code. It has no way to say "allow", which would skip the user's own prompts.
struct HookReply {
  std::string permission;  // "ask" or "deny". Empty for no objection.
  std::string reason;
  std::string notice;  // For the person, beside the call.

  // Holds the call. Where nobody may be asked, the agent reads the reason as a refusal, and is told what to do.
  void hold(std::string_view ask_reason, bool deny);
  // One JSON object on a line, or nothing.
  std::string text() const;
};

}  // namespace riskgate
