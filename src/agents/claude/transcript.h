#pragma once

#include <optional>
#include <string>
#include <unordered_map>

#include "agents/history.h"
#include "base/clock.h"
#include "base/json.h"

// Claude Code's session files. The format is unofficial, so whatever is not recognised is ignored.
namespace riskgate::claude {

ReadTranscript transcript_reader();

// Subagents write SESSION/subagents/agent-ID.jsonl beside SESSION.jsonl.
std::optional<std::string> parent_session_path(std::string_view path);
std::size_t read_with_subagents(const std::string& path, const std::vector<std::string>& subagents,
                                const OnCall& on_call);

// Whether one line of a file shows that it is a transcript.
bool is_transcript_record(const Json& record);

// The person's latest message, found by reading backwards through at most the last 8 MB. Empty when there is none.
std::string last_request(const std::string& transcript_path);

// When the conversation began, from the first 256 KB of the file.
std::optional<Timestamp> conversation_start(const std::string& transcript_path);

std::string transcript_of(const std::string& transcript_path, const std::string& subagent);
// It reads on for at most 4 MB.
Outcome outcome_after(const std::string& path, std::size_t offset, const std::string& tool_use_id);
bool may_have_spoken(const std::string& transcript_path, std::size_t offset);
std::optional<std::string> other_calls(const std::string& transcript_path, const std::string& tool_use_id);

void calls_before(const std::string& transcript_path, Timestamp end, const OnCall& on_call);

// The outcome of each call of a session and its subagents, by tool_use_id.
std::unordered_map<std::string, Outcome> call_outcomes(const std::string& transcript_path);
std::vector<Outcome> outcomes_of(const std::string& transcript_path, const std::vector<std::string>& ids);

}  // namespace riskgate::claude
