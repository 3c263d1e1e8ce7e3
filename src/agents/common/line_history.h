#pragma once

#include <string>
#include <vector>

#include "agents/common/session_calls.h"
#include "agents/history.h"

// All that the hook and a replay need from a transcript in JSON Lines, given only what one line means.
namespace riskgate {

struct LineHistory {
  void (*read_record)(const Json& record, SessionCalls& calls);
  // Where the session began, for a format whose lines do not say.
  std::string (*folder_of)(const std::string& path) = nullptr;

  // Conversations says what these do. The hook's read no more than a few megabytes.
  std::size_t read(const std::string& path, const OnCall& on_call, std::optional<Timestamp> end = std::nullopt) const;
  void calls_before(const std::string& path, Timestamp end, const OnCall& on_call) const;
  std::string last_request(const std::string& path) const;
  bool may_have_spoken(const std::string& path, std::size_t offset) const;
  Outcome outcome_after(const std::string& path, std::size_t offset, const std::string& id) const;
  std::vector<Outcome> outcomes_of(const std::string& path, const std::vector<std::string>& ids) const;
};

// Null when the file has none that can be read.
Json first_record_of(const std::string& path);
std::optional<Timestamp> time_of_first_record(const std::string& path);

// For an agent that tells its hook no call's id: one by which the call is found again in the transcript.
std::string made_up_call_id(const Json& input);

template <const LineHistory& History>
constexpr Conversations conversations_in() {
  return {
      .last_request = [](const std::string& path) { return History.last_request(path); },
      .start = time_of_first_record,
      .outcome_after = [](const std::string& path, std::size_t offset,
                          const std::string& id) { return History.outcome_after(path, offset, id); },
      .may_have_spoken = [](const std::string& path,
                            std::size_t offset) { return History.may_have_spoken(path, offset); },
      .calls_before = [](const std::string& path, Timestamp end,
                         const OnCall& on_call) { History.calls_before(path, end, on_call); },
      .outcomes_of = [](const std::string& path,
                        const std::vector<std::string>& ids) { return History.outcomes_of(path, ids); },
  };
}

template <const LineHistory& History>
ReadTranscript reader_of() {
  return [](const std::string& path, const OnCall& on_call) { return History.read(path, on_call); };
}

}  // namespace riskgate
