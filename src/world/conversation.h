// What the earlier calls of one conversation did: which paths they made or saw, and what was asked about them.
//
// The hook never learns how a call ended, so the memory holds what each call set out to do, and the agent's transcript
// is asked whether it ran. A memory is text: for each call a line, and one for each of its traces. Anything that is
// wrong with it makes all of it count for nothing. Most traces only quiet an ask, so the price is an extra one. Tunnels
// and wiping tests cause asks, and so are found again in the transcript.
#pragma once

#include <cstddef>
#include <cstdint>
#include <forward_list>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/clock.h"
#include "facts/trace.h"

namespace riskgate {

// A call, and where the transcript tells what became of it.
struct CallMark {
  Timestamp time = 0;
  std::string id;
  std::string subagent;
  std::string turn;        // Changes when the person speaks.
  std::size_t offset = 0;  // The transcript's size by then.
  bool was_held = false;   // By the gate.
};

enum class Fate : std::uint8_t { unknown, ran, approved, refused, stopped };

// The lines to add to a memory. A new memory starts with a call, even one without traces.
std::string memory_lines(const CallMark& call, const std::vector<Trace>& traces);

struct PathHistory {
  std::optional<Timestamp> made;  // When a call made it or a folder above it, if nothing has been moved there since.
  bool is_replaced = false;
  bool was_seen = false;
  std::int64_t first_seen_modified = 0;
};

// How the asks about one subject went.
struct Answered {
  std::optional<CallMark> approved;  // The latest, if that got a Yes.
  bool was_asked = false;
  bool was_refused = false;  // The latest.
};

class Conversation {
 public:
  struct Sources {
    std::function<std::string()> memory;  // Empty when there is none to be had.
    std::function<Fate(const CallMark&)> fate_of;
    std::function<std::optional<Timestamp>()> start;
    // Whether an earlier call may have named a file so.
    std::function<bool(std::string_view name)> has_named;
    // Whether the person has not spoken since that call.
    std::function<bool(const CallMark&)> is_of_this_turn;
    // The traces of the calls that were made before that time.
    std::function<std::vector<Trace>(Timestamp)> traces_before;
    // As in history and in shadow mode, where nobody was asked.
    bool running_approves = false;
  };

  Conversation() : sources_{} {}
  // Nothing is read until a question needs it.
  explicit Conversation(Sources sources) : sources_(std::move(sources)) {}

  // For a replay, which has no file.
  void add(std::string lines);

  PathHistory history_of(std::string_view path) const;
  // Whether only its birth time tells of it, and that lies within the conversation.
  bool is_newborn(std::string_view path, Timestamp birth) const;
  Answered answers_to(std::string_view subject) const;
  bool is_of_this_turn(const CallMark& call) const {
    return sources_.is_of_this_turn && sources_.is_of_this_turn(call);
  }
  // Where a local port leads. Empty when no call has opened a tunnel there.
  std::string tunnel_at(long long port) const;
  std::vector<std::string> wiping_tests() const;
  // What those two had to fetch from the transcript. Once it is in the memory, no later call does that again.
  const std::vector<Trace>& recovered() const { return recovered_; }

 private:
  struct Entry {
    Trace::Kind kind;
    std::int64_t number;
    std::string_view subject;
    std::string_view call;  // Its line.
  };

  const std::vector<Entry>& entries() const;
  void absorb(std::string lines) const;
  void recover_hazards() const;
  Fate fate_of(const Entry& entry) const;
  bool took_place(const Entry& entry) const;

  mutable Sources sources_;
  mutable std::forward_list<std::string> texts_;  // The entries point into these.
  mutable std::vector<Entry> entries_;
  mutable std::vector<Trace> recovered_;
  mutable std::optional<Timestamp> first_call_;
  mutable std::map<std::string_view, Fate> fates_;  // By the call's line.
  mutable bool is_damaged_ = false;
};

}  // namespace riskgate
