// Gemini CLI's chat files. A message is written again, under the same id, each time that one of its calls moves on.
#include "agents/common/transcript_file.h"
#include "agents/gemini/gemini.h"
#include "base/text.h"

namespace riskgate::gemini {
namespace {

bool is_written_by_client(std::string_view text) {
  return text.starts_with("<session_context>") || text.starts_with("I ran the following shell command:");
}

// A call that succeeded after an ask was most likely approved, but nothing here proves it.
Outcome outcome_of_call(const Json& call) {
  const std::string& status = call["status"].text();
  if (status == "cancelled") {
    return contains(call["result"].dump(), "User denied") ? Outcome::refused : Outcome::interrupted;
  }
  if (status == "error" && call["resultDisplay"].text().starts_with("Tool execution blocked")) return Outcome::denied;
  return status == "success" || status == "error" ? Outcome::ran : Outcome::unknown;
}

}  // namespace

bool is_transcript_record(const Json& record) {
  return record["sessionId"].is_string() && record["projectHash"].is_string();
}

void read_record(const Json& record, SessionCalls& calls) {
  if (is_transcript_record(record)) return calls.begin(record["sessionId"].text(), "");
  if (record["type"].text() == "user") {
    const std::string text = text_of_blocks(record["content"]);
    if (!is_written_by_client(trim(text))) calls.hear(text);
  }
  for (const Json& call : record["toolCalls"].items()) {
    calls.add(call["id"].text(), call["name"].text(), call["args"], record["timestamp"].text());
    calls.settle(call["id"].text(), outcome_of_call(call), call["status"].text() == "error");
  }
}

// The folder of chats has a file beside it that names the project. A subagent's chat lies one deeper.
std::string folder_of_transcript(const std::string& path) {
  constexpr std::size_t k_longest_path = 4096;
  const Path folder = Path(path).parent();
  const Path chats = folder.name() == "chats" ? folder : folder.parent();
  return std::string(trim(TranscriptFile(chats.parent() / ".project_root").read(0, k_longest_path)));
}

}  // namespace riskgate::gemini
