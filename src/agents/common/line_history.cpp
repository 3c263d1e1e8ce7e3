#include "agents/common/line_history.h"

#include <algorithm>
#include <limits>

#include "agents/common/transcript_file.h"
#include "base/error.h"
#include "base/hash.h"
#include "base/line_reader.h"
#include "base/text.h"

namespace riskgate {
namespace {

constexpr std::size_t k_near = 256U << 10;
constexpr std::size_t k_far = 4U << 20;

// Finds what became of some calls among those of a transcript.
class OutcomeSearch {
 public:
  explicit OutcomeSearch(const std::vector<std::string>& ids) : ids_(ids), outcomes_(ids.size(), Outcome::unknown) {}

  void see(const TranscriptCall& call) {
    const std::string mark = mark_of_input(call.input) + '@';
    const std::optional<Timestamp> made = parse_timestamp(call.time);
    for (std::size_t i = 0; i < ids_.size(); ++i) {
      std::string_view id = ids_[i];
      // Of equal calls it is the last that was made before the hook ran.
      const bool is_it = id == call.tool_use_id || (consume_prefix(id, mark) && made && made <= parse_integer(id));
      if (is_it) outcomes_[i] = call.outcome;
    }
  }

  const std::vector<Outcome>& outcomes() const { return outcomes_; }

 private:
  const std::vector<std::string>& ids_;
  std::vector<Outcome> outcomes_;
};

// A line that either end cuts is no JSON, and is passed over.
void read_part(const LineHistory& history, const std::string& bytes, SessionCalls& calls) {
  for (const std::string_view line : split_lines(bytes)) {
    if (const std::optional<Json> record = try_parse_json(line)) history.read_record(*record, calls);
  }
  calls.finish();
}

std::string request_in_part(const LineHistory& history, const std::string& bytes) {
  SessionCalls calls([](const TranscriptCall&) {});
  read_part(history, bytes, calls);
  return calls.request();
}

}  // namespace

std::size_t LineHistory::read(const std::string& path, const OnCall& on_call, std::optional<Timestamp> end) const {
  LineReader lines(path);
  SessionCalls calls(on_call);
  if (folder_of != nullptr) calls.change_folder(folder_of(path));
  std::size_t damaged = 0;
  while (const std::optional<std::string_view> line = lines.next()) {
    const std::optional<Json> record = try_parse_json(*line);
    if (record && end && parse_timestamp((*record)["timestamp"].text()) > end) break;
    if (record) read_record(*record, calls);
    if (!record) ++damaged;
  }
  calls.finish();
  return damaged + lines.overlong();
}

void LineHistory::calls_before(const std::string& path, Timestamp end, const OnCall& on_call) const try {
  // A FIFO would hold the hook.
  if (status_of(path).is_regular) read(path, on_call, end);
} catch (const Error&) {
  // The client deletes old sessions.
}

std::string LineHistory::last_request(const std::string& path) const {
  const TranscriptFile file(path);
  for (const std::size_t reach : {k_near, k_far}) {
    std::string request = request_in_part(*this, file.read(file.size() - std::min(reach, file.size()), file.size()));
    if (!request.empty()) return request;
  }
  return "";
}

bool LineHistory::may_have_spoken(const std::string& path, std::size_t offset) const {
  const TranscriptFile file(path);
  if (offset > file.size() || file.size() - offset > k_far) return true;
  return !request_in_part(*this, file.read(offset, file.size())).empty();
}

// A client may write the call down before its hook runs, or after.
Outcome LineHistory::outcome_after(const std::string& path, std::size_t offset, const std::string& id) const {
  const TranscriptFile file(path);
  if (id.empty() || offset >= file.size()) return Outcome::unknown;
  const std::vector<std::string> ids{id};
  OutcomeSearch search(ids);
  SessionCalls calls([&](const TranscriptCall& call) { search.see(call); });
  read_part(*this, file.read(offset - std::min(offset, k_near), offset + k_near), calls);
  return search.outcomes().front();
}

std::vector<Outcome> LineHistory::outcomes_of(const std::string& path, const std::vector<std::string>& ids) const {
  OutcomeSearch search(ids);
  calls_before(path, std::numeric_limits<Timestamp>::max(), [&](const TranscriptCall& call) { search.see(call); });
  return search.outcomes();
}

Json first_record_of(const std::string& path) {
  const TranscriptFile file(path);
  for (const std::size_t reach : {k_near / 8, k_near}) {
    const std::string bytes = file.read(0, reach);
    const std::size_t end = bytes.find('\n');
    if (end != std::string::npos) return try_parse_json(std::string_view(bytes).substr(0, end)).value_or(Json());
  }
  return {};
}

std::optional<Timestamp> time_of_first_record(const std::string& path) {
  const Json record = first_record_of(path);
  return parse_timestamp(record[record["startTime"].is_string() ? "startTime" : "timestamp"].text());
}

std::string made_up_call_id(const Json& input) { return fmt::format("{}@{}", mark_of_input(input), now()); }

}  // namespace riskgate
