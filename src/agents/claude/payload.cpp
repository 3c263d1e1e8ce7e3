#include "agents/claude/payload.h"

#include "agents/common/actions.h"
#include "base/error.h"
#include "base/os/process.h"
#include "base/text.h"

namespace riskgate::claude {
namespace {

const std::string& required_text(const Json& input, std::string_view key, std::string_view tool) {
  if (!input[key].is_string()) fail("the {} call has no text in tool_input.{}", tool, key);
  return input[key].text();
}

std::vector<TextChange> changes_of(const Json& input) {
  std::vector<TextChange> changes;
  for (const Json& edit : input["edits"].items())
    changes.push_back({edit["old_string"].text(), edit["new_string"].text()});
  for (const std::string_view key : {"content", "new_string", "new_source"}) {
    if (input[key].is_string()) changes.push_back({input["old_string"].text(), input[key].text()});
  }
  return changes;
}

// Cursor loads Claude Code's settings, and Codex copies its payloads. Neither honours an ask.
bool is_from_other_agent(const Json& document) {
  const auto has = [&document](std::string_view key) { return document.find(key) != nullptr; };
  return has("cursor_version") || has("toolName") || (has("turn_id") && !has("prompt_id")) ||
         (has("timestamp") && !has("tool_use_id"));
}

// A payload that was written by hand may name no event.
bool is_for_us(const Json& document) {
  const Json& event = document["hook_event_name"];
  return (event.is_null() || event.text() == "PreToolUse") && !is_from_other_agent(document);
}

Payload payload_with(const Json& document, Action action) {
  return {.session_id = document["session_id"].text(),
          .tool_use_id = document["tool_use_id"].text(),
          .agent_id = document["agent_id"].text(),
          .turn = document["prompt_id"].text(),
          .transcript_path = document["transcript_path"].text(),
          .never_prompts = document["permission_mode"].text() == "dontAsk",
          .is_unattended = environment_variable("CLAUDE_CODE_SESSION_ATTENDED") == "0",
          .call = {.action = std::move(action)}};
}

}  // namespace

std::optional<Action> action_of(const std::string& tool, Json&& input, const std::string& cwd) {
  Action action{.tool = tool, .cwd = cwd};
  const bool opens_socket = tool == "Monitor" && input.find("command") == nullptr;
  if (opens_socket && input.find("ws") == nullptr) return std::nullopt;
  if (is_one_of(tool, {"Bash", "Monitor", "PowerShell"}) && !opens_socket) {
    action.shell = tool == "PowerShell" ? Shell::powershell : Shell::bash;
    action.command = required_text(input, "command", tool);
    action.description = input["description"].text();
  } else if (is_one_of(tool, {"Write", "Edit", "MultiEdit", "NotebookEdit"})) {
    action.kind = Action::Kind::edit;
    const std::string_view key = input.find("notebook_path") != nullptr ? "notebook_path" : "file_path";
    action.edits.push_back({required_text(input, key, tool), changes_of(input), tool == "Write"});
    action.description = input["description"].text();
  } else if (tool == "Read" || tool == "Grep") {
    action.kind = Action::Kind::read;
    action.path = tool == "Read" ? required_text(input, "file_path", tool) : input["path"].text();
    action.arguments = std::move(input);
  } else if (tool == "ExitWorktree") {
    if (input["action"].text() != "remove") return std::nullopt;
    // It is judged as the commands that do the same.
    action.command = fmt::format(
        "git branch -D \"$(git branch --show-current)\"; git worktree remove {}\"$(git rev-parse --show-toplevel)\"",
        input["discard_changes"].is_true() ? "--force " : "");
  } else if (tool.starts_with("mcp__") ||
             is_one_of(tool, {"WebFetch", "Monitor", "Artifact", "Projects", "SendUserFile"})) {
    action.kind = Action::Kind::tool;
    action.arguments = std::move(input);
  } else {
    return std::nullopt;
  }
  return action;
}

std::optional<Payload> read_payload(Json document) {
  if (!is_for_us(document)) return std::nullopt;
  std::optional<Action> action = take_action(document, action_of);
  if (!action) return std::nullopt;
  return payload_with(document, std::move(*action));
}

std::optional<Payload> read_payload_start(std::string_view start) {
  // The small fields come before the tool's input.
  const Json document = members_before(start, "tool_input");
  if (!is_for_us(document)) return std::nullopt;
  return payload_with(document, unread_action(document["tool_name"], document["cwd"]));
}

std::string write_reply(const HookReply& reply) {
  Json output;
  if (!reply.permission.empty() || !reply.context.empty()) {
    Json& specific = output.set("hookSpecificOutput", Json::Object{{"hookEventName", "PreToolUse"}});
    if (!reply.permission.empty()) {
      specific.set("permissionDecision", reply.permission);
      specific.set("permissionDecisionReason", reply.reason);
    }
    if (!reply.context.empty()) specific.set("additionalContext", reply.context);
  }
  if (!reply.notice.empty()) output.set("systemMessage", reply.notice);
  return output.is_null() ? "" : output.dump() + '\n';
}

Json payload_for(std::string_view command, std::string_view cwd) {
  return Json::Object{{"session_id", "doctor"},
                      {"cwd", cwd},
                      {"hook_event_name", "PreToolUse"},
                      {"tool_name", "Bash"},
                      {"tool_input", Json::Object{{"command", command}}}};
}

HookReply read_reply(std::string_view text) {
  const Json output = try_parse_json(text).value_or(Json());
  const Json& decision = output["hookSpecificOutput"];
  return {decision["permissionDecision"].text(), decision["permissionDecisionReason"].text(),
          output["systemMessage"].text()};
}

}  // namespace riskgate::claude
