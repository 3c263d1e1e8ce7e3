#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "base/json.h"
#include "world/conversation.h"

// The calls of an agent's past sessions. No text here is redacted.
namespace riskgate {

// What became of a call.
enum class Outcome : std::uint8_t {
  unknown,      // The transcript holds no result.
  ran,          // With no sign of a prompt.
  approved,     // The person was asked, and said yes.
  refused,      // The person said no.
  blocked,      // Auto mode's safety check said no.
  denied,       // A rule or a hook said no, or there was nobody to ask.
  interrupted,  // Cancelled before it finished.
};

std::string_view name_of(Outcome outcome);
Fate fate_of(Outcome outcome);

struct TranscriptCall {
  std::string id;       // "7563bddf#5.0": the session, the turn and the call's place in that turn.
  std::string session;  // For a subagent, that of its parent.
  std::string tool_use_id;
  std::string tool;
  Json input;
  std::string time;     // As written: ISO 8601, or empty.
  std::string cwd;      // Where the shell stood.
  std::string project;  // Where the session began.
  std::string request;  // The person's latest message, as the hook would have read it.
  // A compaction or a notification came after the request, which may describe an earlier task.
  bool request_is_stale = false;
  bool by_subagent = false;
  Outcome outcome = Outcome::unknown;
  bool failed = false;  // It ran and reported an error.
};

using OnCall = std::function<void(TranscriptCall)>;

// Streams every call of every tool in one file, in order, and returns how many lines were cut off, not JSON or too
// long. Read a session just before its subagents, which take their requests from it. Throws Error when it cannot.
using ReadTranscript = std::function<std::size_t(const std::string& path, const OnCall& on_call)>;

}  // namespace riskgate
