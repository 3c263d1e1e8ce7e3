#pragma once

#include <optional>
#include <string>

#include "agents/claude/transcript.h"
#include "base/json.h"

// What one line of a transcript means. The hook and the replay share this, so that both see the same request.
namespace riskgate::claude {

// What the person wrote: a prompt, a message queued while the agent worked, or a slash command with its arguments.
// In a subagent's records it is the task that the subagent was given.
std::optional<std::string> request_in(const Json& record);

// Whether the agent goes on after this record with no word from the person: a compaction or a notification.
bool outdates_request(const Json& record);

// `result` is a tool_result block of the record.
Outcome outcome_in(const Json& record, const Json& result);

}  // namespace riskgate::claude
