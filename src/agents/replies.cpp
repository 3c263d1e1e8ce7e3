#include "agents/replies.h"

#include <algorithm>
#include <vector>

#include "agents/agent.h"
#include "base/error.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/os/file.h"
#include "gate/events.h"
#include "store/log.h"
#include "store/state_path.h"

namespace riskgate {
namespace {

constexpr std::string_view k_open_asks_folder = "open-asks";
// The agent is waiting.
constexpr std::size_t k_most_followed_up = 8;
// By then its conversation was most likely closed without an answer.
constexpr Timestamp k_longest_open = k_day;

// Says whether the note has served.
bool follow_up(const std::string& state_folder, const Json& note) {
  const Conversations& reader = agent_or_default(note["agent"].text()).conversations;
  const auto offset = static_cast<std::size_t>(std::clamp(note["offset"].number(), 0.0, 1e15));
  const std::string_view reply =
      reply_of(reader.outcome_after(note["file"].text(), offset, note["tool_use_id"].text()));
  if (!reply.empty()) keep_reply(state_folder, note, reply);
  return !reply.empty();
}

}  // namespace

std::string_view reply_of(Outcome outcome) {
  switch (outcome) {
    case Outcome::ran:  // An asked call only runs once it is approved.
    case Outcome::approved: return "approved";
    case Outcome::refused: return "refused";
    case Outcome::blocked:
    case Outcome::denied: return "denied";
    default: return "";
  }
}

void keep_reply(const std::string& state_folder, const Json& ask, std::string_view reply) {
  Json event = new_event("reply");
  event.set("asked_at", ask["time"]);
  for (const std::string_view field : {"id", "session_id", "tool_use_id"}) event.set(field, ask[field]);
  event.set("reply", reply);
  append_event(state_folder, event);
}

void note_open_ask(const std::string& state_folder, const Json& ask) try {
  if (state_folder.empty() || ask["transcript_path"].text().empty() || ask["tool_use_id"].text().empty()) return;
  Json note;
  for (const std::string_view field : {"time", "id", "agent", "session_id", "tool_use_id"}) note.set(field, ask[field]);
  const Conversations& reader = agent_or_default(ask["agent"].text()).conversations;
  const std::string file = reader.transcript_of(ask["transcript_path"].text(), ask["agent_id"].text());
  note.set("file", file);
  note.set("offset", status_of(file).size);
  const std::string folder = state_path(state_folder, k_open_asks_folder);
  make_folders(folder, ReadableBy::owner);
  // By their names, the newest come last.
  const std::string name = fmt::format("{:015}-{}", now(), sha256(ask["tool_use_id"].text()).substr(0, 8));
  File(Path(folder) / name, File::Use::create_new).write(note.dump());
} catch (const Error&) {
  // `log` and `report` find the reply without a note.
}

void follow_up_open_asks(const std::string& state_folder) try {
  const std::string folder = state_path(state_folder, k_open_asks_folder);
  const std::vector<std::string> names = list_folder(folder);
  for (std::size_t done = 0; done < std::min(names.size(), k_most_followed_up); ++done) {
    const std::string path = Path(folder) / names[names.size() - 1 - done];
    const std::optional<Json> note = try_parse_json(read_file_if_present(path, 1U << 16).value_or(""));
    if ((note && follow_up(state_folder, *note)) || status_of(path).modified < now() - k_longest_open)
      remove_file(path);
  }
} catch (const Error&) {
  // The notes are still there for the next time.
}

}  // namespace riskgate
