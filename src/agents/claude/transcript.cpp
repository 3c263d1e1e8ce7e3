#include "agents/claude/transcript.h"

#include <algorithm>
#include <deque>
#include <limits>
#include <list>

#include "agents/claude/transcript_record.h"
#include "base/error.h"
#include "base/files.h"
#include "base/line_reader.h"
#include "base/text.h"

namespace riskgate::claude {
namespace {

struct Session {
  struct Request {
    std::string time;
    std::string text;
  };
  std::string path;
  std::string project;
  std::vector<Request> requests;
};

std::string_view without_extension(std::string_view path) {
  return path.ends_with(".jsonl") ? path.substr(0, path.rfind('.')) : path;
}

// Most of a file's bytes are bookkeeping, which is not worth parsing.
bool may_matter(std::string_view line) {
  return contains(line, "\"tool_use") || contains(line, "\"user\"") || contains(line, "queued_command") ||
         contains(line, "compact_boundary");
}

// The records of one file that may matter.
class RecordReader {
 public:
  explicit RecordReader(const std::string& path) : lines_(path) {}

  std::optional<Json> next() {
    while (const std::optional<std::string_view> line = lines_.next()) {
      const bool whole = line->starts_with('{') && line->ends_with('}');
      if (whole && !may_matter(*line)) continue;
      if (std::optional<Json> record = whole ? try_parse_json(*line) : std::nullopt) return record;
      ++damaged_;
    }
    return std::nullopt;
  }

  std::size_t damaged_lines() const { return damaged_ + lines_.overlong(); }

 private:
  LineReader lines_;
  std::size_t damaged_ = 0;
};

// Holds calls until their results come, and passes them on in their order.
class WaitingCalls {
 public:
  explicit WaitingCalls(const OnCall& on_call, std::size_t most = k_most_waiting_calls)
      : on_call_(on_call), most_(most) {}

  void add(TranscriptCall call) {
    calls_.push_back(std::move(call));
    if (calls_.size() > most_) release_first();
  }

  void add_result(const Json& record, const Json& block) {
    if (block["type"].text() != "tool_result") return;
    const std::string& id = block["tool_use_id"].text();
    for (TranscriptCall& call : calls_) {
      if (call.tool_use_id != id) continue;
      call.outcome = outcome_in(record, block);
      call.failed = block["is_error"].is_true() && (call.outcome == Outcome::ran || call.outcome == Outcome::approved);
    }
    while (!calls_.empty() && calls_.front().outcome != Outcome::unknown) release_first();
  }

  void finish() {
    while (!calls_.empty()) release_first();
  }

 private:
  void release_first() {
    on_call_(std::move(calls_.front()));
    calls_.pop_front();
  }

  const OnCall& on_call_;
  std::size_t most_;
  std::deque<TranscriptCall> calls_;
};

// Turns the records of one file into calls.
class CallCollector {
 public:
  // `session` gains the file's requests, unless the file is a subagent's, which only reads them.
  CallCollector(std::string_view path, Session& session, WaitingCalls& waiting)
      : name_(Path(without_extension(path)).name()),
        subagent_file_(path != session.path),
        session_(session),
        waiting_(waiting) {}

  void add(Json record) {
    if (session_.project.empty()) session_.project = record["cwd"].text();
    if (record["type"].text() == "assistant") return add_calls(record);
    for (const Json& block : record["message"]["content"].items()) waiting_.add_result(record, block);
    const bool sidechain = subagent_file_ || record["isSidechain"].is_true();
    if (std::optional<std::string> request = request_in(record)) {
      sidechain ? void(task_ = std::move(*request)) : begin_turn(record, std::move(*request));
    } else if (!sidechain && outdates_request(record)) {
      stale_ = true;
    }
  }

 private:
  void begin_turn(const Json& record, std::string request) {
    if (!session_.requests.empty()) {
      ++turn_;
      calls_in_turn_ = 0;
    }
    session_.requests.push_back({record["timestamp"].text(), std::move(request)});
    stale_ = false;
  }

  // The hook is given the parent's transcript for a subagent's call, so that is where the request comes from.
  std::size_t requests_until(const std::string& time) const {
    const auto& requests = session_.requests;
    if (!subagent_file_) return requests.size();
    const auto is_earlier = [&](const Session::Request& one) { return one.time <= time; };
    return static_cast<std::size_t>(std::partition_point(requests.begin(), requests.end(), is_earlier) -
                                    requests.begin());
  }

  std::string next_id() {
    std::string_view name = name_;
    const bool agent = consume_prefix(name, "agent-");
    return fmt::format("{}{}#{}.{}", agent ? "agent-" : "", name.substr(0, 8), turn_, calls_in_turn_++);
  }

  void add_calls(Json& record) {
    if (record["isMeta"].is_true() || !record["message"]["content"].is_array()) return;
    const std::string session(Path(without_extension(session_.path)).name());
    const std::size_t heard = requests_until(record["timestamp"].text());
    for (Json& block : record.find("message")->find("content")->items()) {
      if (block["type"].text() != "tool_use" || !block["input"].is_object()) continue;
      waiting_.add({.id = next_id(),
                    .session = session,
                    .turn = subagent_file_
                                ? fmt::format("{}#{}", session.substr(0, 8), std::max<std::size_t>(heard, 1) - 1)
                                : "",
                    .tool_use_id = block["id"].text(),
                    .tool = block["name"].text(),
                    .input = std::move(*block.find("input")),
                    .time = record["timestamp"].text(),
                    .cwd = record["cwd"].text(),
                    .project = session_.project,
                    .request = heard == 0 ? task_ : session_.requests[heard - 1].text,
                    .request_is_stale = stale_,
                    .by_subagent = subagent_file_ || record["isSidechain"].is_true()});
    }
  }

  std::string name_;
  bool subagent_file_;
  Session& session_;
  WaitingCalls& waiting_;
  std::string task_;
  std::size_t turn_ = 0;
  std::size_t calls_in_turn_ = 0;
  bool stale_ = false;
};

// Returns the number of damaged lines.
std::size_t collect_calls(const std::string& path, Session& session, const OnCall& on_call,
                          std::optional<Timestamp> end = std::nullopt) {
  RecordReader records(path);
  WaitingCalls waiting(on_call);
  CallCollector collector(path, session, waiting);
  while (std::optional<Json> record = records.next()) {
    if (end && parse_timestamp((*record)["timestamp"].text()) > end) break;
    collector.add(std::move(*record));
  }
  waiting.finish();
  return records.damaged_lines();
}

// One of several files that are read side by side, a record ahead.
struct OpenTranscript {
  OpenTranscript(const std::string& path, Session& session, WaitingCalls& waiting)
      : records(path), collector(path, session, waiting) {
    read_ahead();
  }

  void read_ahead() {
    next = records.next();
    if (next) time = parse_timestamp((*next)["timestamp"].text()).value_or(time);
  }

  RecordReader records;
  CallCollector collector;
  std::optional<Json> next;
  Timestamp time = 0;
};

}  // namespace

std::optional<std::string> parent_session_path(std::string_view path) {
  const std::size_t folder = path.rfind("/subagents/");
  if (folder == std::string_view::npos || !Path(path).name().starts_with("agent-")) return std::nullopt;
  return std::string(path.substr(0, folder)) + ".jsonl";
}

// A subagent's file is open only from its first record to its last, so memory does not grow with their number.
std::size_t read_with_subagents(const std::string& path, const std::vector<std::string>& subagents,
                                const OnCall& on_call) {
  constexpr std::size_t k_most_open = 32;
  std::vector<std::pair<Timestamp, std::string>> unopened;
  unopened.reserve(subagents.size());
  for (const std::string& file : subagents) unopened.emplace_back(conversation_start(file).value_or(0), file);
  std::sort(unopened.rbegin(), unopened.rend());

  Session session{.path = path};
  // The calls of others come between a call and its result.
  WaitingCalls waiting(on_call, 8 * k_most_waiting_calls);
  std::list<OpenTranscript> open;
  open.emplace_back(path, session, waiting);
  std::size_t damaged = 0;
  while (!open.empty() || !unopened.empty()) {
    const auto first =
        std::min_element(open.begin(), open.end(), [](const auto& a, const auto& b) { return a.time < b.time; });
    if (!unopened.empty() && open.size() < k_most_open && (open.empty() || unopened.back().first < first->time)) {
      open.emplace_back(unopened.back().second, session, waiting);
      unopened.pop_back();
    } else if (first->next) {
      first->collector.add(std::move(*first->next));
      first->read_ahead();
    } else {
      damaged += first->records.damaged_lines();
      open.erase(first);
    }
  }
  waiting.finish();
  return damaged;
}

ReadTranscript transcript_reader() {
  return [latest = Session()](const std::string& path, const OnCall& on_call) mutable {
    const std::optional<std::string> parent = parent_session_path(path);
    if (!parent) {
      latest = {.path = path};
    } else if (*parent != latest.path) {
      latest = {.path = *parent};
      if (path_exists(*parent)) collect_calls(*parent, latest, [](const TranscriptCall&) {});
    }
    return collect_calls(path, latest, on_call);
  };
}

void calls_before(const std::string& transcript_path, Timestamp end, const OnCall& on_call) {
  const std::string subagents = Path(without_extension(transcript_path)) / "subagents";
  std::vector<std::string> paths{transcript_path};
  for (const std::string& name : list_folder(subagents)) {
    if (name.ends_with(".jsonl")) paths.push_back(Path(subagents) / name);
  }
  Session session{.path = transcript_path};
  for (const std::string& path : paths) {
    try {
      // A FIFO would hold the hook.
      if (status_of(path).is_regular) collect_calls(path, session, on_call, end);
    } catch (const Error&) {
      continue;  // The client deletes old sessions.
    }
  }
}

std::unordered_map<std::string, Outcome> call_outcomes(const std::string& transcript_path) {
  std::unordered_map<std::string, Outcome> outcomes;
  calls_before(transcript_path, std::numeric_limits<Timestamp>::max(),
               [&](const TranscriptCall& call) { outcomes[call.tool_use_id] = call.outcome; });
  return outcomes;
}

std::vector<Outcome> outcomes_of(const std::string& transcript_path, const std::vector<std::string>& ids) {
  std::unordered_map<std::string, Outcome> known = call_outcomes(transcript_path);
  std::vector<Outcome> outcomes;
  outcomes.reserve(ids.size());
  for (const std::string& id : ids) outcomes.push_back(known[id]);
  return outcomes;
}

}  // namespace riskgate::claude
