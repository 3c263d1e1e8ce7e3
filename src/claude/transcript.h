#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/clock.h"
#include "base/json.h"

// Claude Code's session files. The format is unofficial, so whatever is not recognised is ignored.
// No text that comes out of here is redacted.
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

// Streams sessions. Read a session just before its subagents, which take their requests from it.
class TranscriptReader {
 public:
  // Hands over every call of every tool, in order. Throws Error when the file cannot be read.
  void read(const std::string& path, const std::function<void(TranscriptCall)>& on_call);
  // Lines skipped so far, for being cut off, not JSON or too long.
  std::size_t damaged_lines() const { return damaged_lines_; }

  struct Request {
    std::string time;
    std::string text;
  };
  struct Session {
    std::string path;
    std::string project;
    std::vector<Request> requests;
  };

 private:
  Session latest_session_;
  std::size_t damaged_lines_ = 0;
};

// Whether one line of a file shows that it is a transcript.
bool is_transcript_record(const Json& record);

// The next three are for the hook and for reports. They never throw: an unreadable file holds nothing.

// The person's latest message, found by reading backwards through at most the last 8 MB. Empty when there is none.
std::string last_request(const std::string& transcript_path);

// When the conversation began, from the first 256 KB of the file.
std::optional<Timestamp> conversation_start(const std::string& transcript_path);

// The outcome of each call of a session and its subagents, by tool_use_id.
std::unordered_map<std::string, Outcome> call_outcomes(const std::string& transcript_path);

}  // namespace riskgate
