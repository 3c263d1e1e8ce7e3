#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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

// Where the hook is told no call's id, the one that it makes up is this mark, an @ and the time.
std::string mark_of_input(const Json& input);

struct TranscriptCall {
  std::string id;       // "7563bddf#5.0": the session, the turn and the call's place in that turn.
  std::string session;  // For a subagent, that of its parent.
  std::string turn;     // Only where the id does not tell it: a subagent works in its parent's.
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

// Every later call of the turn carries a copy, so a pasted log must not make a replay quadratic.
std::string_view bounded_request(std::string_view text);

// A result follows its call closely. One that has not come after this many more calls is not waited for.
constexpr std::size_t k_most_waiting_calls = 64;

using OnCall = std::function<void(TranscriptCall)>;

// Streams every call of every tool in one file, in order, and returns how many lines were cut off, not JSON or too
// long. Read a session just before its subagents, which take their requests from it. Throws Error when it cannot.
using ReadTranscript = std::function<std::size_t(const std::string& path, const OnCall& on_call)>;

// For an agent whose subagents write transcripts of their own, but share their parent's conversation.
struct Subagents {
  // Nothing for a transcript that is no subagent's.
  std::optional<std::string> (*parent_of)(std::string_view path) = [](std::string_view) {
    return std::optional<std::string>();
  };
  // Like ReadTranscript, with the calls of all the files in the order in which they were made.
  std::size_t (*read_with_parent)(const std::string& parent, const std::vector<std::string>& subagents,
                                  const OnCall& on_call) = nullptr;
};

// What a transcript tells of the conversation that is going on. None of these throws: an unreadable file holds nothing.
// The defaults are for an agent that tells nothing, and can only lead to an extra ask.
struct Conversations {
  using File = const std::string&;

  std::string (*last_request)(File transcript) = [](File) { return std::string(); };
  std::optional<Timestamp> (*start)(File transcript) = [](File) { return std::optional<Timestamp>(); };
  // The file that a subagent's calls go to, or the transcript itself.
  std::string (*transcript_of)(File transcript, const std::string& subagent) = [](File transcript, const std::string&) {
    return transcript;
  };
  // Of a call that was made when that file had the size `offset`.
  Outcome (*outcome_after)(File file, std::size_t offset, const std::string& tool_use_id) =
      [](File, std::size_t, const std::string&) { return Outcome::unknown; };
  // Whether the person may have written anything since the transcript had that size.
  bool (*may_have_spoken)(File transcript, std::size_t offset) = [](File, std::size_t) { return true; };
  // The text of all calls but that one. Nothing when there is too much of it.
  std::optional<std::string> (*other_calls)(File transcript, const std::string& tool_use_id) =
      [](File, const std::string&) { return std::optional<std::string>(); };
  // Those of the conversation and its subagents that were made before `end`. It reads no further than that.
  void (*calls_before)(File transcript, Timestamp end, const OnCall& on_call) = [](File, Timestamp, const OnCall&) {};
  // One for each tool_use_id.
  std::vector<Outcome> (*outcomes_of)(File transcript, const std::vector<std::string>& ids) =
      [](File, const std::vector<std::string>& ids) { return std::vector(ids.size(), Outcome::unknown); };
};

}  // namespace riskgate
