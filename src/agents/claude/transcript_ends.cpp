// What the hook needs from a transcript, read from its two ends or from a known place, so that the file's size does not
// matter.

#include <algorithm>

#include "agents/claude/transcript.h"
#include "agents/claude/transcript_record.h"
#include "agents/common/transcript_file.h"
#include "base/path.h"
#include "base/text.h"

namespace riskgate::claude {
namespace {

constexpr std::size_t k_first_window = 32U << 10;
constexpr std::size_t k_head_limit = 256U << 10;
constexpr std::size_t k_tail_limit = 8U << 20;

std::optional<std::string> request_on_line(std::string_view line) {
  // Inside a JSON string these quotes would be escaped, so a message cannot hide by holding them.
  if (contains(line, "\"tool_use_id\"") || !(contains(line, "\"user\"") || contains(line, "\"queued_command\""))) {
    return std::nullopt;
  }
  const std::optional<Json> record = try_parse_json(line);
  return record && !(*record)["isSidechain"].is_true() ? request_in(*record) : std::nullopt;
}

}  // namespace

std::string last_request(const std::string& transcript_path) {
  const TranscriptFile file(transcript_path);
  const std::size_t floor = file.size() - std::min(file.size(), k_tail_limit);
  std::size_t end = file.size();
  for (std::size_t window = k_first_window; end > floor; window *= 2) {
    const std::size_t start = end - std::min(window, end - floor);
    const std::string bytes = file.read(start, end);
    const std::vector<std::string_view> lines = split(bytes, '\n');
    // The first line may have begun earlier. The next window holds all of it.
    for (std::size_t index = lines.size(); index-- > (start == 0 ? 0 : 1);) {
      if (std::optional<std::string> request = request_on_line(lines[index])) return std::move(*request);
    }
    if (start == floor) break;
    end = start + lines.front().size();
  }
  return "";
}

std::optional<Timestamp> conversation_start(const std::string& transcript_path) {
  const TranscriptFile file(transcript_path);
  for (const std::size_t window : {k_first_window, k_head_limit}) {
    const std::string bytes = file.read(0, window);
    for (std::string_view rest = bytes; !rest.empty();) {
      const std::string_view line = take_until(rest, '\n');
      const std::optional<Json> record = contains(line, "\"timestamp\"") ? try_parse_json(line) : std::nullopt;
      if (const auto time = record ? parse_timestamp((*record)["timestamp"].text()) : std::nullopt) return time;
    }
  }
  return std::nullopt;
}

std::string transcript_of(const std::string& transcript_path, const std::string& subagent) {
  if (subagent.empty() || contains(transcript_path, "/subagents/")) return transcript_path;
  return transcript_path.substr(0, transcript_path.rfind('.')) + "/subagents/agent-" + subagent + ".jsonl";
}

Outcome outcome_after(const std::string& path, std::size_t offset, const std::string& tool_use_id) {
  const TranscriptFile file(path);
  if (tool_use_id.empty() || offset >= file.size()) return Outcome::unknown;
  for (std::size_t window = k_first_window / 2; window <= k_tail_limit / 2; window *= 4) {
    const std::string bytes = file.read(offset, offset + window);
    for (const std::string_view line : split(bytes, '\n')) {
      if (!contains(line, tool_use_id) || !contains(line, "\"tool_result\"")) continue;
      const Json record = try_parse_json(line).value_or(Json());
      for (const Json& block : record["message"]["content"].items()) {
        if (block["tool_use_id"].text() == tool_use_id) return outcome_in(record, block);
      }
    }
    if (offset + window >= file.size()) break;
  }
  return Outcome::unknown;
}

bool may_have_spoken(const std::string& transcript_path, std::size_t offset) {
  const TranscriptFile file(transcript_path);
  if (offset > file.size() || file.size() - offset > k_tail_limit) return true;
  const std::string bytes = file.read(offset, file.size());
  const std::vector<std::string_view> lines = split(bytes, '\n');
  return std::any_of(lines.begin(), lines.end(),
                     [](std::string_view line) { return request_on_line(line).has_value(); });
}

std::optional<std::string> other_calls(const std::string& transcript_path, const std::string& tool_use_id) {
  const TranscriptFile file(transcript_path);
  const bool has_subagents = is_folder(Path(transcript_of(transcript_path, "any")).parent());
  if (file.size() > k_tail_limit || has_subagents) return std::nullopt;
  const std::string bytes = file.read(0, file.size());
  std::string calls;
  for (const std::string_view line : split(bytes, '\n')) {
    if (contains(line, "\"tool_use\"") && !contains(line, '"' + tool_use_id + '"')) calls += line;
  }
  return calls;
}

}  // namespace riskgate::claude
