#include "claude/payload.h"

#include "base/error.h"
#include "base/files.h"
#include "base/process.h"
#include "base/text.h"
#include "claude/transcript.h"
#include "gate/places.h"

namespace riskgate {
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

// Cursor and Copilot load Claude Code's settings, and Codex copies its payloads. None of them honours our ask.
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

Payload payload_with(const Json& document, Action action, const std::string& home) {
  action.cwd = document["cwd"].text().empty() ? real_path(".").value_or("/") : document["cwd"].text();
  const std::optional<std::string> project = environment_variable("CLAUDE_PROJECT_DIR");
  action.project = project ? *project : project_of(action.cwd);
  action.home = home;
  action.conversation = document["session_id"].text();
  if (action.kind == Action::Kind::read && action.path.empty()) action.path = action.cwd;
  const std::string& transcript = document["transcript_path"].text();
  return {.session_id = document["session_id"].text(),
          .tool_use_id = document["tool_use_id"].text(),
          .agent_id = document["agent_id"].text(),
          .transcript_path = transcript,
          .never_prompts = document["permission_mode"].text() == "dontAsk",
          .call = {.action = std::move(action), .find_request = [transcript] { return last_request(transcript); }}};
}

}  // namespace

std::optional<Action> action_of(const std::string& tool, Json input) {
  Action action{.tool = tool};
  if (is_one_of(tool, {"Bash", "Monitor", "PowerShell"})) {
    if (tool == "Monitor" && input.find("command") == nullptr) return std::nullopt;
    action.shell = tool == "PowerShell" ? Shell::powershell : Shell::bash;
    action.command = required_text(input, "command", tool);
    action.description = input["description"].text();
  } else if (is_one_of(tool, {"Write", "Edit", "MultiEdit", "NotebookEdit"})) {
    action.kind = Action::Kind::edit;
    action.path = required_text(input, input.find("notebook_path") != nullptr ? "notebook_path" : "file_path", tool);
    action.changes = changes_of(input);
    action.description = input["description"].text();
  } else if (tool == "Read" || tool == "Grep") {
    action.kind = Action::Kind::read;
    action.path = tool == "Read" ? required_text(input, "file_path", tool) : input["path"].text();
    action.arguments = std::move(input);
  } else if (tool.starts_with("mcp__")) {
    action.kind = Action::Kind::tool;
    action.arguments = std::move(input);
  } else {
    return std::nullopt;
  }
  return action;
}

std::optional<Payload> read_payload(Json document, const std::string& home) {
  if (!document.is_object()) fail("it is not a JSON object");
  if (!is_for_us(document)) return std::nullopt;
  if (!document["tool_name"].is_string()) fail("it has no tool_name");
  Json* input = document.find("tool_input");
  std::optional<Action> action = action_of(document["tool_name"].text(), input != nullptr ? std::move(*input) : Json());
  if (!action) return std::nullopt;
  return payload_with(document, std::move(*action), home);
}

std::optional<Payload> payload_past_limit(std::string_view text, std::string limit, const std::string& home) {
  // The small fields come before the tool's input.
  constexpr std::size_t k_start = 16U << 10;
  const std::string_view start = text.substr(0, k_start);
  const std::string fields = fmt::format("{}\"tool_input\":null}}", start.substr(0, start.find("\"tool_input\"")));
  const Json document = try_parse_json(fields).value_or(Json());
  if (!is_for_us(document)) return std::nullopt;
  Payload payload = payload_with(document, {.kind = Action::Kind::tool, .tool = document["tool_name"].text()}, home);
  payload.call.facts = Analysis{.gaps = {{Gap::Kind::limit, std::move(limit)}}};
  return payload;
}

}  // namespace riskgate
