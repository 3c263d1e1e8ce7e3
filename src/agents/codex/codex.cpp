#include "agents/codex/codex.h"

#include "agents/claude/payload.h"
#include "agents/common/actions.h"
#include "agents/common/line_history.h"
#include "base/path.h"

namespace riskgate::codex {
namespace {

constexpr LineHistory k_history{read_record};
// The second holds the person's trust in each hook.
constexpr std::string_view k_user_settings[] = {"hooks.json", "config.toml"};

std::optional<Action> action_of(const std::string& tool, Json&& input, const std::string& cwd) {
  const ToolCall call(tool, input, cwd);
  if (tool == "Bash") return call.native_command("workdir");
  if (tool == "apply_patch") return call.patch(call.text("command"));
  if (tool == "view_image") return call.read("path");
  if (tool.starts_with("mcp__")) return call.mcp(tool);
  return std::nullopt;
}

Payload payload_with(const Json& document, Action action) {
  const std::string& transcript = document["transcript_path"].text();
  // The payload has only the call's own folder, which may lie anywhere.
  action.project = first_record_of(transcript)["payload"]["cwd"].text();
  return {.session_id = document["session_id"].text(),
          .tool_use_id = document["tool_use_id"].text(),
          .agent_id = document["agent_id"].text(),
          .turn = document["turn_id"].text(),
          .transcript_path = transcript,
          .call = {.action = std::move(action)}};
}

std::optional<Payload> read_payload(Json document) {
  if (document["hook_event_name"].text() != k_agent.event) return std::nullopt;
  std::optional<Action> action = take_action(document, action_of);
  if (!action) return std::nullopt;
  return payload_with(document, std::move(*action));
}

std::optional<Payload> read_payload_start(std::string_view start) {
  const Json document = members_before(start, "tool_input");
  return payload_with(document, unread_action(document["tool_name"], document["cwd"]));
}

}  // namespace

constinit const Agent k_agent{
    .id = "codex",
    .name = "Codex",
    .program = "codex",
    .can_ask = [] { return false; },
    .step_after_install =
        "Codex skips a new or changed hook until you trust it. Start codex, and trust riskgate's hook in the review "
        "that it offers. Codex cannot ask, so a risky call is denied, with a line that lets it through once.",

    .folder_variable = "CODEX_HOME",

    .usual_folder = ".codex",
    .user_settings = k_user_settings,
    .project_settings = k_project_settings,
    .event = "PreToolUse",
    .matcher = "^(Bash|apply_patch|view_image|mcp__.*)$",
    .starts_hook_through_shell = true,

    .read_payload = read_payload,
    .read_payload_start = read_payload_start,
    .action_of = action_of,
    .write_reply = claude::write_reply,
    .payload_for = claude::payload_for,
    .read_reply = claude::read_reply,

    .settings_folder = codex_folder,
    .settings_path = settings_path,
    .change_settings = change_settings,
    .entry_of = entry_of,
    .read_setup = read_setup,
    .examine_client = examine_review,

    .history_folder = [] { return Path(codex_folder()) / "sessions"; },
    .history_pattern = "**/*.jsonl",
    .is_transcript_record = is_transcript_record,
    .transcript_reader = reader_of<k_history>,
    .conversations = conversations_in<k_history>(),
};

}  // namespace riskgate::codex
