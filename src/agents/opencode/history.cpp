// OpenCode keeps sessions of messages, and messages of parts. A part is a text, a tool call or bookkeeping.
#include <algorithm>

#include "agents/common/session_calls.h"
#include "agents/common/transcript_file.h"
#include "agents/opencode/opencode.h"
#include "base/files.h"
#include "base/text.h"
#include "store/database.h"

namespace riskgate::opencode {
namespace {

constexpr std::string_view k_parts_in_order =
    "SELECT session.id, session.directory, message.data, part.data FROM part "
    "JOIN message ON message.id = part.message_id JOIN session ON session.id = part.session_id "
    "ORDER BY session.time_created, session.id, message.time_created, message.id, part.id";

std::string start_of_file(const std::string& path) { return TranscriptFile(path).read(0, 64); }

bool is_database(std::string_view start) { return start.starts_with("SQLite format 3"); }

Outcome outcome_of_state(const Json& state) {
  const std::string& status = state["status"].text();
  const std::string& error = state["error"].text();
  if (status != "error") return status == "completed" ? Outcome::ran : Outcome::unknown;
  if (error.starts_with("The user rejected permission")) return Outcome::refused;
  if (error.starts_with("riskgate: ") || error.starts_with("The user has specified a rule")) return Outcome::denied;
  return contains(error, "aborted") ? Outcome::interrupted : Outcome::ran;
}

// The client announces a command that the person runs after ! with this text, and then files it as the agent's call.
constexpr std::string_view k_persons_command = "The following tool was executed by the user";

class PartReader {
 public:
  explicit PartReader(const OnCall& on_call) : calls_(on_call) {}

  void read(const std::string& session, const std::string& folder, const Json& message, const Json& part) {
    if (session != session_) calls_.begin(session_ = session, folder);
    if (part["type"].text() == "text" && message["role"].text() == "user") {
      is_persons_ = part["text"].text() == k_persons_command;
      if (!part["synthetic"].is_true()) calls_.hear(part["text"].text());
    }
    if (part["type"].text() != "tool" || is_persons_) return;
    const Json& state = part["state"];
    const std::string time = format_timestamp(
        static_cast<Timestamp>(std::clamp(message["time"]["created"].number(), 0.0, static_cast<double>(now()))));
    calls_.add(part["callID"].text(), part["tool"].text(), state["input"], time);
    calls_.settle(part["callID"].text(), outcome_of_state(state), state["status"].text() == "error");
  }

  void finish() { calls_.finish(); }

 private:
  SessionCalls calls_;
  std::string session_;
  bool is_persons_ = false;
};

std::size_t read_database(const std::string& path, PartReader& reader) try {
  constexpr std::chrono::seconds k_patience(5);
  std::size_t damaged = 0;
  SqliteFile database(path, SqliteFile::Use::read);
  database.wait_until(Deadline(k_patience));
  database.for_each_row(k_parts_in_order, [&](const std::vector<std::string>& row) {
    const std::optional<Json> message = try_parse_json(row[2]);
    const std::optional<Json> part = try_parse_json(row[3]);
    if (message && part) return reader.read(row[0], row[1], *message, *part);
    ++damaged;
  });
  return damaged;
} catch (const DatabaseError& error) {
  fail("cannot read {} as OpenCode's history: {}", path, error.what());
}

void read_export(const std::string& path, PartReader& reader) {
  const std::optional<Json> session = try_parse_json(read_text(path));
  if (!session) fail("cannot read {}: OpenCode's export is cut off, or no JSON", path);
  const Json& info = (*session)["info"];
  for (const Json& message : (*session)["messages"].items()) {
    for (const Json& part : message["parts"].items())
      reader.read(info["id"].text(), info["directory"].text(), message["info"], part);
  }
}

}  // namespace

bool is_history_file(const std::string& path) {
  const std::string start = start_of_file(path);
  return is_database(start) || join(split_words(without_bom(start)), "").starts_with(R"({"info":{"id":"ses_)");
}

std::size_t read_history(const std::string& path, const OnCall& on_call) {
  PartReader reader(on_call);
  std::size_t damaged = 0;
  if (is_database(start_of_file(path))) {
    damaged = read_database(path, reader);
  } else {
    read_export(path, reader);
  }
  reader.finish();
  return damaged;
}

}  // namespace riskgate::opencode
