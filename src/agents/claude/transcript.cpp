#include "agents/claude/transcript.h"

#include <algorithm>
#include <deque>
#include <limits>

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

// Subagents write SESSION/subagents/agent-ID.jsonl beside SESSION.jsonl.
std::optional<std::string> parent_session_path(std::string_view path) {
  const std::size_t folder = path.rfind("/subagents/");
  if (folder == std::string_view::npos || !Path(path).name().starts_with("agent-")) return std::nullopt;
  return std::string(path.substr(0, folder)) + ".jsonl";
}

// Most of a file's bytes are bookkeeping, which is not worth parsing.
bool may_matter(std::string_view line) {
  return contains(line, "\"tool_use") || contains(line, "\"user\"") || contains(line, "queued_command") ||
         contains(line, "compact_boundary");
}

// Turns the records of one file into calls.
class CallCollector {
 public:
  // `session` gains the file's requests, unless the file is a subagent's, which only reads them.
  CallCollector(std::string_view path, Session& session, const OnCall& on_call)
      : name_(Path(without_extension(path)).name()),
        subagent_file_(path != session.path),
        session_(session),
        on_call_(on_call) {}

  void add(Json record) {
    if (session_.project.empty()) session_.project = record["cwd"].text();
    if (record["type"].text() == "assistant") return add_calls(record);
    for (const Json& block : record["message"]["content"].items()) add_result(record, block);
    const bool sidechain = subagent_file_ || record["isSidechain"].is_true();
    if (std::optional<std::string> request = request_in(record)) {
      sidechain ? void(task_ = std::move(*request)) : begin_turn(record, std::move(*request));
    } else if (!sidechain && outdates_request(record)) {
      stale_ = true;
    }
  }

  void finish() {
    while (!waiting_.empty()) release_first();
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
  const std::string& request_at(const std::string& time) const {
    const auto& requests = session_.requests;
    const auto after = !subagent_file_ ? requests.end()
                                       : std::partition_point(requests.begin(), requests.end(),
                                                              [&](const auto& one) { return one.time <= time; });
    return after == requests.begin() ? task_ : std::prev(after)->text;
  }

  std::string next_id() {
    std::string_view name = name_;
    const bool agent = consume_prefix(name, "agent-");
    return fmt::format("{}{}#{}.{}", agent ? "agent-" : "", name.substr(0, 8), turn_, calls_in_turn_++);
  }

  void add_calls(Json& record) {
    if (record["isMeta"].is_true() || !record["message"]["content"].is_array()) return;
    for (Json& block : record.find("message")->find("content")->items()) {
      if (block["type"].text() != "tool_use" || !block["input"].is_object()) continue;
      waiting_.push_back({.id = next_id(),
                          .session = std::string(Path(without_extension(session_.path)).name()),
                          .tool_use_id = block["id"].text(),
                          .tool = block["name"].text(),
                          .input = std::move(*block.find("input")),
                          .time = record["timestamp"].text(),
                          .cwd = record["cwd"].text(),
                          .project = session_.project,
                          .request = request_at(record["timestamp"].text()),
                          .request_is_stale = stale_,
                          .by_subagent = subagent_file_ || record["isSidechain"].is_true()});
      if (waiting_.size() > k_most_waiting_calls) release_first();
    }
  }

  void add_result(const Json& record, const Json& block) {
    if (block["type"].text() != "tool_result") return;
    for (TranscriptCall& call : waiting_) {
      if (call.tool_use_id != block["tool_use_id"].text()) continue;
      call.outcome = outcome_in(record, block);
      call.failed = block["is_error"].is_true() && (call.outcome == Outcome::ran || call.outcome == Outcome::approved);
    }
    while (!waiting_.empty() && waiting_.front().outcome != Outcome::unknown) release_first();
  }

  void release_first() {
    on_call_(std::move(waiting_.front()));
    waiting_.pop_front();
  }

  std::string name_;
  bool subagent_file_;
  Session& session_;
  const OnCall& on_call_;
  std::deque<TranscriptCall> waiting_;
  std::string task_;
  std::size_t turn_ = 0;
  std::size_t calls_in_turn_ = 0;
  bool stale_ = false;
};

// Returns the number of damaged lines.
std::size_t collect_calls(const std::string& path, Session& session, const OnCall& on_call,
                          std::optional<Timestamp> end = std::nullopt) {
  LineReader lines(path);
  CallCollector collector(path, session, on_call);
  std::size_t damaged = 0;
  while (const std::optional<std::string_view> line = lines.next()) {
    const bool whole = line->starts_with('{') && line->ends_with('}');
    if (whole && !may_matter(*line)) continue;
    if (std::optional<Json> record = whole ? try_parse_json(*line) : std::nullopt) {
      if (end && parse_timestamp((*record)["timestamp"].text()) > end) break;
      collector.add(std::move(*record));
    } else {
      ++damaged;
    }
  }
  collector.finish();
  return damaged + lines.overlong();
}

}  // namespace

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
