#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/json.h"
#include "facts/action.h"
#include "gate/call.h"

// What Claude Code sends to a PreToolUse hook.
namespace riskgate {

constexpr std::size_t k_payload_limit = 32U << 20;

// The tools that action_of() knows, as a matcher for registering the hook.
constexpr std::string_view k_judged_tools_matcher =
    "^(Bash|Monitor|PowerShell|Write|Edit|MultiEdit|NotebookEdit|Read|Grep|mcp__.*)$";

// One tool call, without its folders. Nothing for a tool that is not judged.
// Throws Error when the input lacks what that tool needs.
std::optional<Action> action_of(const std::string& tool, Json input);

struct Payload {
  std::string session_id;
  std::string tool_use_id;
  std::string agent_id;
  std::string transcript_path;
  bool never_prompts = false;  // The mode dontAsk, which an ask would loosen.
  Call call;
};

// Nothing for another event, another agent, or a tool that is not judged. Throws Error when it is no payload.
std::optional<Payload> read_payload(Json document, const std::string& home);

// For input that is past a limit and cannot be parsed: a call that step 1 asks about, with what the start of the text
// tells of it. Nothing when that shows another event or agent.
std::optional<Payload> payload_past_limit(std::string_view text, std::string limit, const std::string& home);

}  // namespace riskgate
