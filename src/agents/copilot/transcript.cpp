// Copilot CLI's events. A command that the person runs after ! is `tool.user_requested`, and no call of the agent's.
#include "agents/common/actions.h"
#include "agents/copilot/copilot.h"
#include "base/text.h"

namespace riskgate::copilot {
namespace {

void read_answer(const Json& answer, SessionCalls& calls) {
  const std::string& kind = answer["result"]["kind"].text();
  if (answer["decisionSource"].text() != "human_response") return;
  if (kind.starts_with("approved")) calls.settle(answer["toolCallId"].text(), Outcome::approved);
  if (kind.starts_with("denied")) calls.settle(answer["toolCallId"].text(), Outcome::refused);
}

std::string tool_in(const Json& start) {
  if (!start["mcpServerName"].is_string() || !start["mcpToolName"].is_string()) return start["toolName"].text();
  return mcp_name(start["mcpServerName"].text(), start["mcpToolName"].text());
}

}  // namespace

bool is_transcript_record(const Json& record) {
  return record["data"].is_object() && contains(record["type"].text(), '.');
}

void read_record(const Json& record, SessionCalls& calls) {
  const std::string& type = record["type"].text();
  const Json& data = record["data"];
  if (type == "session.start") {
    calls.begin(data["sessionId"].text(), data["context"]["cwd"].text());
  } else if (type == "session.context_changed" && data["cwd"].is_string()) {
    calls.change_folder(data["cwd"].text());
  } else if (type == "user.message") {
    calls.hear(data["content"].text());
  } else if (type == "tool.execution_start") {
    calls.add(data["toolCallId"].text(), tool_in(data), data["arguments"], record["timestamp"].text());
  } else if (type == "permission.completed") {
    read_answer(data, calls);
  } else if (type == "tool.execution_complete") {
    const bool was_denied = is_one_of(data["error"]["code"].text(), {"denied", "rejected"});
    calls.settle(data["toolCallId"].text(), was_denied ? Outcome::denied : Outcome::ran, !data["success"].is_true());
  }
}

}  // namespace riskgate::copilot
