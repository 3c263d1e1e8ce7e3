#include "agents/gemini/gemini.h"

#include "agents/common/actions.h"
#include "agents/common/line_history.h"
#include "base/error.h"
#include "base/path.h"
#include "base/text.h"

namespace riskgate::gemini {
namespace {

constexpr LineHistory k_history{read_record, folder_of_transcript};
constexpr std::string_view k_env_files[] = {".gemini/.env", ".env"};

Json search_arguments(const Json& input) {
  return Json::Object{{"pattern", input["pattern"]},
                      {"glob", input["include_pattern"]},
                      {"output_mode", input["names_only"].is_true() ? "files_with_matches" : "content"},
                      {"-i", !input["case_sensitive"].is_true()},
                      {"-A", input["after"]},
                      {"-B", input["before"]},
                      {"-C", input["context"]}};
}

// The tool fetches every address in its prompt.
Json addresses_in(const Json& input) {
  if (input["url"].is_string()) return input["url"];
  Json addresses = Json::Array();
  for (const std::string_view word : split_words(input["prompt"].text())) {
    if (contains(word, "://")) addresses.push(word);
  }
  return addresses;
}

std::optional<Action> action_of(const std::string& tool, Json&& input, const std::string& cwd) {
  const ToolCall call(tool, input, cwd);
  if (tool == "run_shell_command") return call.native_command("dir_path");
  if (tool == "write_file") return call.write("file_path", "content");
  if (tool == "replace") return call.edit("file_path", "old_string", "new_string");
  if (tool == "read_file") return call.read_lines("file_path", input["start_line"], input["end_line"]);
  if (tool == "grep_search") return call.search(input["dir_path"].text(), search_arguments(input));
  if (tool == "web_fetch") return call.fetch(addresses_in(input));
  if (tool.starts_with("mcp__")) return call.mcp(tool);
  if (std::string_view joined = tool; consume_prefix(joined, "mcp_")) {
    return call.mcp(mcp_name_in(joined, '_').value_or(mcp_name("", joined)));
  }
  return std::nullopt;
}

Payload payload_with(const Json& document, std::string id, Action action) {
  // Unlike the call's own folder, this is always the conversation's.
  action.project = document["cwd"].text();
  return {.session_id = document["session_id"].text(),
          .tool_use_id = std::move(id),
          .transcript_path = document["transcript_path"].text(),
          .call = {.action = std::move(action)}};
}

std::optional<Payload> read_payload(Json document) {
  if (document["hook_event_name"].text() != k_agent.event) return std::nullopt;
  if (!document["tool_name"].is_string()) fail("it has no tool_name");
  const Json& server = document["mcp_context"];
  const std::string tool = server.is_object() ? mcp_name(server["server_name"].text(), server["tool_name"].text())
                                              : document["tool_name"].text();
  std::string id = made_up_call_id(document["tool_input"]);
  std::optional<Action> action = action_of(tool, take_member(document, "tool_input"), folder_or_here(document["cwd"]));
  if (!action) return std::nullopt;
  return payload_with(document, std::move(id), std::move(*action));
}

std::optional<Payload> read_payload_start(std::string_view start) {
  const Json document = members_before(start, "tool_input");
  return payload_with(document, "", unread_action(document["tool_name"], document["cwd"]));
}

// Its prompt shows `systemMessage`, and the model reads `reason`. Nothing else reaches the model.
std::string write_reply(const HookReply& reply) {
  Json output;
  if (!reply.permission.empty()) output = Json::Object{{"decision", reply.permission}, {"reason", reply.reason}};
  const std::string shown = reply.permission == "ask" ? reply.reason + '\n' + reply.notice : reply.notice;
  if (!shown.empty()) output.set("systemMessage", trim(shown));
  return output.is_null() ? "" : output.dump() + '\n';
}

Json payload_for(std::string_view command, std::string_view cwd) {
  return Json::Object{{"session_id", "doctor"},
                      {"cwd", cwd},
                      {"hook_event_name", k_agent.event},
                      {"tool_name", "run_shell_command"},
                      {"tool_input", Json::Object{{"command", command}}}};
}

HookReply read_reply(std::string_view text) {
  const Json output = try_parse_json(text).value_or(Json());
  return {output["decision"].text(), output["reason"].text(), output["systemMessage"].text()};
}

}  // namespace

constinit const Agent k_agent{
    .id = "gemini",
    .name = "Gemini CLI",
    .program = "gemini",
    .can_ask = is_interactive,
    .tells_call_id = false,
    .step_after_install = "Restart Gemini CLI. It runs no hook in a folder that you have not trusted.",

    .folder_variable = "GEMINI_CLI_HOME",

    .usual_folder = ".gemini",
    .user_settings = k_user_settings,
    .project_settings = k_project_settings,
    .env_files = k_env_files,
    .event = "BeforeTool",
    .matcher = "^(run_shell_command|write_file|replace|read_file|grep_search|web_fetch|mcp_.*)$",
    .starts_hook_through_shell = true,

    .read_payload = read_payload,
    .read_payload_start = read_payload_start,
    .action_of = action_of,
    .write_reply = write_reply,
    .payload_for = payload_for,
    .read_reply = read_reply,

    .settings_folder = gemini_folder,
    .settings_path = settings_path,
    .change_settings = change_settings,
    .entry_of = entry_of,
    .read_setup = read_setup,
    .examine_client = examine_folder_trust,

    .history_folder = [] { return Path(gemini_folder()) / "tmp"; },
    .history_pattern = "*/chats/**/*.jsonl",
    .is_transcript_record = is_transcript_record,
    .transcript_reader = reader_of<k_history>,
    .conversations = conversations_in<k_history>(),
};

}  // namespace riskgate::gemini
