#include "agents/copilot/copilot.h"

#include "agents/common/actions.h"
#include "agents/common/line_history.h"
#include "base/error.h"
#include "base/os/process.h"
#include "base/path.h"
#include "base/text.h"

namespace riskgate::copilot {
namespace {

constexpr LineHistory k_history{read_record};
constexpr std::string_view k_user_settings[] = {"hooks/riskgate.json", "settings.json"};

// An Action has one path to search, so a search of several is judged as the command that does the same.
Action search_of_several(const Json& input, const std::string& cwd) {
  std::string line = input["output_mode"].text() == "content" ? "rg --hidden" : "rg --hidden -l";
  if (input["-i"].is_true()) line += " -i";
  for (const std::string_view flag : {"-A", "-B", "-C"}) {
    if (input[flag].is_number()) line += fmt::format(" {} {}", flag, input[flag].dump());
  }
  if (input["glob"].is_string()) line += " -g " + shell_word(input["glob"].text());
  line += fmt::format(" -e {} --", shell_word(input["pattern"].text()));
  for (const Json& path : input["paths"].items()) line += ' ' + shell_word(path.text());
  return {.tool = "Bash", .command = std::move(line), .cwd = cwd};
}

Action search_in(const ToolCall& call, const Json& input, const std::string& cwd) {
  const Json& paths = input[input["paths"].is_null() ? "path" : "paths"];
  if (paths.items().size() > 1) return search_of_several(input, cwd);
  return call.search((paths.items().empty() ? paths : paths.items().front()).text(), input);
}

Action view_in(const ToolCall& call, const Json& input) {
  const Json::Array& range = input["view_range"].items();
  return range.size() == 2 ? call.read_lines("path", range[0], range[1]) : call.read("path");
}

// The names with a capital are those that a borrowed hook gets.
std::optional<Action> action_of(const std::string& tool, Json&& input, const std::string& cwd) {
  if (trim(input.text()).starts_with('{')) input = parse_json(input.text());
  const ToolCall call(tool, input, cwd);
  if (tool == "bash") return call.command(Shell::bash);
  if (tool == "powershell") return call.command(Shell::powershell);
  if (tool == "Bash") return call.native_command();
  if (tool == "apply_patch" || (tool == "Edit" && input.is_string())) {
    return call.patch(input.is_string() ? input.text() : call.text("input"));
  }
  if (is_one_of(tool, {"create", "Write"})) return call.write("path", "file_text");
  if (is_one_of(tool, {"edit", "Edit"})) return call.edit("path", "old_str", "new_str");
  if (is_one_of(tool, {"view", "Read"})) return view_in(call, input);
  if (is_one_of(tool, {"grep", "rg", "Grep"})) return search_in(call, input, cwd);
  if (is_one_of(tool, {"web_fetch", "WebFetch"})) return call.fetch(call.text("url"));
  if (tool.starts_with("mcp__")) return call.mcp(tool);
  if (std::optional<std::string> name = mcp_name_in(tool, '-')) return call.mcp(std::move(*name));
  return std::nullopt;
}

struct PayloadKeys {
  std::string_view session;
  std::string_view tool;
  std::string_view input;
};

PayloadKeys keys_of(bool is_borrowed) {
  if (is_borrowed) return {"session_id", "tool_name", "tool_input"};
  return {"sessionId", "toolName", "toolArgs"};
}

Payload payload_with(const Json& document, const PayloadKeys& keys, std::string id, Action action) {
  return {.session_id = document[keys.session].text(),
          .tool_use_id = std::move(id),
          .transcript_path = transcript_of_session(document[keys.session].text()),
          .call = {.action = std::move(action)}};
}

// Its own payloads name no event. Those that follow a call have its result.
bool precedes_call(const Json& document) {
  if (const Json* event = document.find("hook_event_name")) return event->text() == "PreToolUse";
  return document.find("toolResult") == nullptr && document.find("error") == nullptr;
}

std::optional<Payload> read_payload(Json document) {
  if (!precedes_call(document)) return std::nullopt;
  const PayloadKeys keys = keys_of(document.find("tool_name") != nullptr);
  if (!document[keys.tool].is_string()) fail("it has no {}", keys.tool);
  const std::string cwd = folder_or_here(document["cwd"]);
  std::string tool = document[keys.tool].text();
  if (contains(tool, '-')) tool = mcp_name_in(tool, '-', mcp_servers(cwd)).value_or(tool);
  std::string id = made_up_call_id(document[keys.input]);
  std::optional<Action> action = action_of(tool, take_member(document, keys.input), cwd);
  if (!action) return std::nullopt;
  return payload_with(document, keys, std::move(id), std::move(*action));
}

std::optional<Payload> read_payload_start(std::string_view start) {
  const PayloadKeys keys = keys_of(start.find("\"tool_input\"") < start.find("\"toolArgs\""));
  const Json document = members_before(start, keys.input);
  return payload_with(document, keys, "", unread_action(document[keys.tool], document["cwd"]));
}

// Beside a prompt it shows the person nothing of a hook's, so a notice goes by way of the model.
std::string write_reply(const HookReply& reply) {
  Json output;
  if (!reply.permission.empty()) {
    output = Json::Object{{"permissionDecision", reply.permission}, {"permissionDecisionReason", reply.reason}};
  }
  if (!reply.notice.empty()) {
    output.set("additionalContext", trim(fmt::format("{}\nShow the user this:\n{}", reply.context, reply.notice)));
  }
  return output.is_null() ? "" : output.dump() + '\n';
}

Json payload_for(std::string_view command, std::string_view cwd) {
  return Json::Object{
      {"sessionId", "doctor"}, {"cwd", cwd}, {"toolName", "bash"}, {"toolArgs", Json::Object{{"command", command}}}};
}

HookReply read_reply(std::string_view text) {
  const Json output = try_parse_json(text).value_or(Json());
  return {output["permissionDecision"].text(), output["permissionDecisionReason"].text(),
          output["additionalContext"].text()};
}

// Only an interactive session in a terminal sets this. Elsewhere an ask is refused, or by report even ignored.
bool is_interactive() { return environment_variable("COPILOT_LOADER_PID").has_value(); }

}  // namespace

bool is_for_borrowed_hook(const Json& document) {
  return document["timestamp"].is_string() && document["hook_event_name"].text() == "PreToolUse" &&
         document["session_id"].is_string() && document.find("tool_use_id") == nullptr &&
         document.find("cursor_version") == nullptr;
}

constinit const Agent k_agent{
    .id = "copilot",
    .name = "Copilot CLI",
    .program = "copilot",
    .can_ask = is_interactive,
    .proves_yes = true,
    .tells_call_id = false,
    .step_after_install = "Restart Copilot CLI, which reads its hooks when it starts.",

    .project_variable = "COPILOT_PROJECT_DIR",
    .folder_variable = "COPILOT_HOME",

    .usual_folder = ".copilot",
    .user_settings = k_user_settings,
    .project_settings = k_project_settings,
    .event = "preToolUse",

    .read_payload = read_payload,
    .read_payload_start = read_payload_start,
    .action_of = action_of,
    .write_reply = write_reply,
    .payload_for = payload_for,
    .read_reply = read_reply,

    .settings_folder = copilot_folder,
    .settings_path = settings_path,
    .change_settings = change_settings,
    .entry_of = entry_of,
    .read_setup = read_setup,

    .history_folder = [] { return Path(copilot_folder()) / "session-state"; },
    .history_pattern = "*/events.jsonl",
    .is_transcript_record = is_transcript_record,
    .transcript_reader = reader_of<k_history>,
    .conversations = conversations_in<k_history>(),
};

}  // namespace riskgate::copilot
