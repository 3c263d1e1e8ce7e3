#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <string_view>
#include <unordered_set>

#include "agents/history.h"

namespace riskgate {

// Joins what a history tells of one session, piece by piece, into whole calls, and passes them on in their order.
class SessionCalls {
 public:
  explicit SessionCalls(OnCall on_call) : on_call_(std::move(on_call)) {}

  // Ends the session before it. `folder` is where this one began.
  void begin(std::string session, const std::string& folder);
  void change_folder(std::string folder) { cwd_ = std::move(folder); }
  // The person has written this.
  void hear(std::string_view request);
  // A call that is already known is left as it is.
  void add(const std::string& id, std::string tool, Json input, std::string time);
  // The first outcome of a call counts.
  void settle(const std::string& id, Outcome outcome, bool failed = false);
  void finish();

  const std::string& folder() const { return cwd_; }
  const std::string& request() const { return request_; }

 private:
  void release_first();

  OnCall on_call_;
  std::string session_;
  std::string project_;
  std::string cwd_;
  std::string request_;
  std::size_t turn_ = 0;
  std::size_t calls_in_turn_ = 0;
  std::unordered_set<std::string> known_;
  std::deque<TranscriptCall> waiting_;
};

// The `text` of each block, a line each. A plain string is its own text.
std::string text_of_blocks(const Json& content);

}  // namespace riskgate
