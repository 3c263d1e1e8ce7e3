#include "measure/activity/trail.h"

#include <algorithm>
#include <deque>
#include <map>
#include <utility>

#include "agents/replies.h"
#include "base/error.h"
#include "base/line_reader.h"
#include "base/text.h"
#include "gate/events.h"
#include "store/log.h"

namespace riskgate {
namespace {

// Not every agent gives its calls an id.
std::string key_of_ask(const Json& record, std::string_view time_field) {
  return fmt::format("{} {} {}", record[time_field].text(), record["session_id"].text(), record["tool_use_id"].text());
}

// Parsing only the lines that may hold a field makes a first pass cheap.
void for_records_with(std::string_view part, const std::string& path,
                      const std::function<void(Json&&)>& on_record) try {
  LineReader lines(path);
  while (const std::optional<std::string_view> line = lines.next()) {
    if (std::optional<Json> record = contains(*line, part) ? try_parse_json(*line) : std::nullopt)
      on_record(std::move(*record));
  }
} catch (const Error&) {
  // The second pass reports it.
}

class Trail {
 public:
  explicit Trail(const LogFilter& filter) : filter_(filter), passes_(sieve_for(filter)) {}

  void add_event(Json&& event) {
    if (event["reply"].is_string()) add_reply(key_of_ask(event, "asked_at"), event["reply"].text());
    // An undo's id is not an ask's.
    if (!is_event(event) || event["event"].text() == "reply" || !filter_.id.empty()) return;
    if (LoggedCall change = logged_call(std::move(event)); passes_(change)) changes_.push_back(std::move(change));
  }

  // Each transcript is read once.
  void look_up_missing_replies(const std::vector<std::string>& files, const std::string& state_folder) {
    std::map<std::pair<const Agent*, std::string>, std::vector<Json>> open;
    for (const std::string& file : files) {
      for_records_with("\"transcript_path\"", file, [&](Json&& record) {
        const LoggedCall ask = logged_call(std::move(record));
        if (ask.text("output") != "ask" || replies_.contains(key_of_ask(ask.record, "time"))) return;
        Json& brief = open[{&ask.agent(), ask.text("transcript_path")}].emplace_back();
        for (const std::string_view field : {"time", "id", "session_id", "tool_use_id"})
          brief.set(field, ask.record[field]);
      });
    }
    for (const auto& [transcript, asks] : open) {
      std::vector<std::string> ids;
      for (const Json& ask : asks) ids.push_back(ask["tool_use_id"].text());
      const std::vector<Outcome> outcomes = transcript.first->conversations.outcomes_of(transcript.second, ids);
      for (std::size_t i = 0; i < asks.size(); ++i) adopt_reply(asks[i], reply_of(outcomes[i]), state_folder);
    }
  }

  std::size_t read_calls(const std::vector<std::string>& files, const OnTrail& on_record) {
    std::stable_sort(changes_.begin(), changes_.end(), [](const auto& a, const auto& b) { return a.time < b.time; });
    std::size_t damaged = 0;
    for (const std::string& file : files) {
      damaged += read_log_file(file, [&](Json&& record) {
        LoggedCall call = logged_call(std::move(record));
        if (is_event(call.record) || !passes_(call)) return;
        for (; !changes_.empty() && changes_.front().time < call.time; changes_.pop_front())
          on_record(std::move(changes_.front()));
        if (call.stopped()) call.record.set("reply", reply_to(call));
        on_record(std::move(call));
      });
    }
    for (LoggedCall& change : changes_) on_record(std::move(change));
    return damaged;
  }

 private:
  // A single Yes outlasts the denial that the transcript shows.
  void add_reply(const std::string& key, std::string_view reply) {
    if (std::string& known = replies_[key]; known != "approved") known = reply;
  }

  void adopt_reply(const Json& ask, std::string_view reply, const std::string& state_folder) try {
    if (reply.empty()) return;
    add_reply(key_of_ask(ask, "time"), reply);
    keep_reply(state_folder, ask, reply);
  } catch (const Error&) {
    // A log that cannot be written can still be read, and doctor tells.
  }

  std::string reply_to(const LoggedCall& call) const {
    if (const auto kept = replies_.find(key_of_ask(call.record, "time")); kept != replies_.end()) return kept->second;
    if (call.record["reply"].is_string()) return call.text("reply");
    return call.text("output") == "deny" ? "denied" : "unknown";
  }

  const LogFilter& filter_;
  std::function<bool(const LoggedCall&)> passes_;
  std::map<std::string, std::string> replies_;
  std::deque<LoggedCall> changes_;
};

std::string describe_entries(const Json& entries) {
  std::vector<std::string> parts;
  for (const Json& item : entries.items()) {
    const Entry entry = entry_from_json(item).value_or(Entry());
    std::string& part = parts.emplace_back(fmt::format("{} \"{}\"", name_of(entry.kind), entry.pattern));
    if (item["project"].is_null()) part += " everywhere";
    if (!entry.conversation.empty()) {
      part += " for a conversation";
    } else if (item["until"].is_string()) {
      part += " until " + item["until"].text();
    }
  }
  return join(parts, ", ");
}

}  // namespace

std::size_t read_own_trail(const std::string& state_folder, const LogFilter& filter, const OnTrail& on_record) {
  Trail trail(filter);
  std::size_t damaged = 0;
  for (const std::string& file : event_files(state_folder))
    damaged += read_log_file(file, [&trail](Json&& event) { trail.add_event(std::move(event)); });
  const std::vector<std::string> files = log_files(state_folder, filter.since);
  trail.look_up_missing_replies(files, state_folder);
  return damaged + trail.read_calls(files, on_record);
}

std::size_t read_shared_trail(const std::vector<std::string>& files, const LogFilter& filter,
                              const OnTrail& on_record) {
  Trail trail(filter);
  for (const std::string& file : files) {
    for_records_with("\"event\"", file, [&trail](Json&& record) {
      if (is_event(record)) trail.add_event(std::move(record));
    });
  }
  return trail.read_calls(files, on_record);
}

std::string describe_change(const Json& event) {
  const std::string& kind = event["event"].text();
  if (kind == "mode") return fmt::format("set the mode to {}, from {}", event["to"].text(), event["from"].text());
  if (kind == "trust") return "trusted " + describe_entries(event["entries"]);
  if (kind == "untrust") return "stopped trusting " + describe_entries(event["entries"]);
  if (kind == "once") return "let through once: " + event["call"].text();
  if (kind == "undo") return "undid " + event["call"].text();
  if (kind == "purge") return "removed all saved copies";
  if (kind == "install") return "registered " + event["hook"].text();
  return kind == "uninstall" ? "took the hook out" : kind;
}

}  // namespace riskgate
