#include "agents/common/session_calls.h"

#include <fmt/core.h>

#include "base/text.h"

namespace riskgate {

void SessionCalls::begin(std::string session, const std::string& folder) {
  finish();
  session_ = std::move(session);
  if (!folder.empty()) cwd_ = folder;
  project_ = cwd_;
  request_.clear();
  known_.clear();
  turn_ = calls_in_turn_ = 0;
}

void SessionCalls::hear(std::string_view request) {
  if (trim(request).empty()) return;
  if (!request_.empty()) {
    ++turn_;
    calls_in_turn_ = 0;
  }
  request_ = bounded_request(trim(request));
}

void SessionCalls::add(const std::string& id, std::string tool, Json input, std::string time) {
  if (!known_.insert(id).second) return;
  waiting_.push_back({.id = fmt::format("{}#{}.{}", session_.substr(0, 8), turn_, calls_in_turn_++),
                      .session = session_,
                      .tool_use_id = id,
                      .tool = std::move(tool),
                      .input = std::move(input),
                      .time = std::move(time),
                      .cwd = cwd_,
                      .project = project_,
                      .request = request_});
  if (waiting_.size() > k_most_waiting_calls) release_first();
}

void SessionCalls::settle(const std::string& id, Outcome outcome, bool failed) {
  for (TranscriptCall& call : waiting_) {
    if (call.tool_use_id != id || call.outcome != Outcome::unknown) continue;
    call.outcome = outcome;
    call.failed = failed && outcome == Outcome::ran;
  }
  while (!waiting_.empty() && waiting_.front().outcome != Outcome::unknown) release_first();
}

void SessionCalls::finish() {
  while (!waiting_.empty()) release_first();
}

void SessionCalls::release_first() {
  on_call_(std::move(waiting_.front()));
  waiting_.pop_front();
}

std::string text_of_blocks(const Json& content) {
  if (content.is_string()) return content.text();
  std::vector<std::string_view> texts;
  for (const Json& block : content.items()) {
    if (block["text"].is_string()) texts.push_back(block["text"].text());
  }
  return join(texts, "\n");
}

}  // namespace riskgate
