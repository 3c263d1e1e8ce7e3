#include "agents/opencode/opencode.h"

#include "agents/common/actions.h"
#include "agents/common/registration.h"
#include "base/error.h"
#include "base/path.h"
#include "base/text.h"

namespace riskgate::opencode {
namespace {

Json search_arguments(const Json& input) {
  return Json::Object{{"pattern", input["pattern"]}, {"glob", input["include"]}, {"output_mode", "content"}};
}

std::optional<Action> action_among(const std::vector<std::string>& servers, const std::string& tool, const Json& input,
                                   const std::string& cwd) {
  const ToolCall call(tool, input, cwd);
  if (tool == "bash") return call.native_command("workdir");
  if (tool == "write") return call.write("filePath", "content");
  if (tool == "edit") return call.edit("filePath", "oldString", "newString");
  if (tool == "apply_patch") return call.patch(call.text("patchText"));
  if (tool == "read") return call.read("filePath", input["offset"], input["limit"]);
  if (tool == "grep") return call.search(input["path"].text(), search_arguments(input));
  if (tool == "webfetch") return call.fetch(call.text("url"));
  if (is_one_of(tool, {"plan_enter", "plan_exit"})) return std::nullopt;
  if (std::optional<std::string> name = mcp_name_in(tool, '_', servers)) return call.mcp(std::move(*name));
  return std::nullopt;
}

std::optional<Action> action_of(const std::string& tool, Json&& input, const std::string& cwd) {
  return action_among({}, tool, input, cwd);
}

Payload payload_with(const Json& document, Action action) {
  action.project = document["directory"].text();
  return {.session_id = document["input"]["sessionID"].text(),
          .tool_use_id = document["input"]["callID"].text(),
          .began = parse_timestamp(document["began"].text()),
          .call = {.action = std::move(action)}};
}

std::optional<Payload> read_payload(Json document) {
  const Json output = take_member(document, "output");
  const Json& tool = document["input"]["tool"];
  if (!tool.is_string()) fail("it has no input.tool");
  if (document["input"].find("args") != nullptr) return std::nullopt;  // The call is over.
  std::vector<std::string> servers;
  for (const Json& server : document["servers"].items()) servers.push_back(server.text());
  std::optional<Action> action =
      action_among(servers, tool.text(), output["args"], folder_or_here(document["directory"]));
  if (!action) return std::nullopt;
  return payload_with(document, std::move(*action));
}

std::optional<Payload> read_payload_start(std::string_view start) {
  const Json document = members_before(start, "output");
  return payload_with(document, unread_action(document["input"]["tool"], document["directory"]));
}

std::string write_reply(const HookReply& reply) {
  Json output;
  if (!reply.permission.empty()) output = Json::Object{{"permission", reply.permission}, {"reason", reply.reason}};
  if (!reply.notice.empty()) output.set("notice", reply.notice);
  if (!reply.context.empty()) output.set("context", reply.context);
  return output.is_null() ? "" : output.dump() + '\n';
}

Json payload_for(std::string_view command, std::string_view cwd) {
  return Json::Object{{"directory", cwd},
                      {"input", Json::Object{{"tool", "bash"}, {"sessionID", "doctor"}}},
                      {"output", Json::Object{{"args", Json::Object{{"command", command}}}}}};
}

HookReply read_reply(std::string_view text) {
  const Json output = try_parse_json(text).value_or(Json());
  return {output["permission"].text(), output["reason"].text(), output["notice"].text()};
}

}  // namespace

constinit const Agent k_agent{
    .id = "opencode",
    .name = "OpenCode",
    .program = "opencode",
    .can_ask = [] { return false; },
    .step_after_install =
        "Restart OpenCode, which loads its plugins when it starts. It cannot ask, so a risky call is denied, with a "
        "line that lets it through once.",

    .folder_variable = "XDG_CONFIG_HOME",

    .usual_folder = ".config/opencode",
    .user_settings = k_user_settings,
    .project_settings = k_project_settings,
    .event = "tool.execute.before",

    .read_payload = read_payload,
    .read_payload_start = read_payload_start,
    .action_of = action_of,
    .write_reply = write_reply,
    .payload_for = payload_for,
    .read_reply = read_reply,

    .settings_folder = opencode_folder,
    .settings_path = settings_path,
    .change_settings = change_settings,
    .entry_of = entry_of,
    .read_setup = read_setup,

    .history_folder = [] { return Path(agent_folder("XDG_DATA_HOME", ".local/share")) / "opencode"; },
    .history_pattern = "opencode*.db",
    .is_history_file = is_history_file,
    .transcript_reader = [] { return ReadTranscript(read_history); },
};

}  // namespace riskgate::opencode
