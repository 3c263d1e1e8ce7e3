// Codex's rollout files. A call is there twice: as the model wrote it, and as an item once it has run. A denied call
// has only the first form, and a call from a script only the second. Both become the call that the hook would have
// seen.
#include <fmt/core.h>

#include <charconv>

#include "agents/codex/codex.h"
#include "agents/common/actions.h"
#include "base/text.h"

namespace riskgate::codex {
namespace {

std::string path_in_url(std::string_view url) {
  if (!consume_prefix(url, "file://")) return std::string(url);
  if (url.size() > 2 && url[2] == ':') url.remove_prefix(1);  // /C:/work
  std::string path;
  for (std::size_t at = 0; at < url.size(); ++at) {
    unsigned char byte = 0;
    const bool is_escape = url[at] == '%' && at + 2 < url.size() &&
                           std::from_chars(&url[at + 1], url.data() + at + 3, byte, 16).ptr == url.data() + at + 3;
    path += is_escape ? static_cast<char>(byte) : url[at];
    if (is_escape) at += 2;
  }
  return path;
}

// ["bash", "-lc", LINE] is that line.
std::string line_in(const Json& command) {
  const Json::Array& words = command.items();
  if (words.size() >= 3 && is_one_of(words[words.size() - 2].text(), {"-lc", "-c", "-Command"}))
    return words.back().text();
  std::vector<std::string> quoted;
  for (const Json& word : words) quoted.push_back(shell_word(word.text()));
  return command.is_string() ? command.text() : join(quoted, " ");
}

Json shell_input(const Json& command, std::string folder) {
  return Json::Object{{"command", line_in(command)}, {"workdir", std::move(folder)}};
}

std::string patch_of(const Json& changes) {
  std::string patch;
  for (const auto& [path, change] : changes.members()) {
    const std::string& type = change["type"].text();
    if (type == "delete") {
      patch += fmt::format("*** Delete File: {}\n", path);
    } else if (type == "add") {
      patch += fmt::format("*** Add File: {}\n", path);
      for (const std::string_view line : split_lines(change["content"].text())) patch += fmt::format("+{}\n", line);
    } else {
      patch += fmt::format("*** Update File: {}\n", path);
      if (change["move_path"].is_string()) patch += fmt::format("*** Move to: {}\n", change["move_path"].text());
      patch += change["unified_diff"].text() + '\n';
    }
  }
  return patch;
}

void read_item(const Json& item, const std::string& time, SessionCalls& calls) {
  const std::string& type = item["type"].text();
  const std::string& id = item["id"].text();
  if (type == "UserMessage") return calls.hear(text_of_blocks(item["content"]));
  if (type == "CommandExecution" && item["source"].text() != "user_shell") {
    calls.add(id, "Bash", shell_input(item["command"], path_in_url(item["cwd"].text())), time);
  } else if (type == "FileChange") {
    calls.add(id, "apply_patch", Json::Object{{"command", patch_of(item["changes"])}}, time);
  } else if (type == "McpToolCall") {
    calls.add(id, mcp_name(item["server"].text(), item["tool"].text()), item["arguments"], time);
  }
  const std::string& status = item["status"].text();
  calls.settle(id, status == "declined" ? Outcome::refused : Outcome::ran, status == "failed");
}

void read_models_call(const Json& call, const std::string& time, SessionCalls& calls) {
  const std::string& name = call["name"].text();
  const std::string& id = call["call_id"].text();
  Json input = try_parse_json(call["arguments"].text()).value_or(Json());
  if (is_one_of(name, {"exec_command", "shell", "shell_command"})) {
    const Json& command = input[name == "exec_command" ? "cmd" : "command"];
    calls.add(id, "Bash", shell_input(command, input["workdir"].text()), time);
  } else if (name == "apply_patch") {
    calls.add(id, name, Json::Object{{"command", call["input"].is_string() ? call["input"] : input["input"]}}, time);
  } else if (const std::string& server = call["namespace"].text(); server.starts_with("mcp__")) {
    calls.add(id, server.ends_with("__") ? server + name : server + "__" + name, std::move(input), time);
  } else {
    calls.add(id, name, std::move(input), time);
  }
}

Outcome outcome_in_output(std::string_view output) {
  const std::string_view first_line = take_until(output, '\n');
  if (contains(first_line, "blocked by PreToolUse hook")) return Outcome::denied;
  if (contains(first_line, "rejected by user")) return Outcome::refused;
  return contains(first_line, "aborted") ? Outcome::interrupted : Outcome::ran;
}

}  // namespace

bool is_transcript_record(const Json& record) {
  return record["payload"].is_object() &&
         is_one_of(record["type"].text(), {"session_meta", "turn_context", "event_msg", "response_item"});
}

void read_record(const Json& record, SessionCalls& calls) {
  const Json& payload = record["payload"];
  const std::string& time = record["timestamp"].text();
  const std::string& type = (payload["type"].is_string() ? payload : record)["type"].text();
  if (type == "session_meta") {
    calls.begin(payload["id"].text(), payload["cwd"].text());
  } else if (type == "turn_context" && payload["cwd"].is_string()) {
    calls.change_folder(payload["cwd"].text());
  } else if (type == "item_completed") {
    read_item(payload["item"], time, calls);
  } else if (type == "user_message") {
    calls.hear(payload["message"].text());
  } else if (is_one_of(type, {"function_call", "custom_tool_call"})) {
    read_models_call(payload, time, calls);
  } else if (is_one_of(type, {"function_call_output", "custom_tool_call_output"})) {
    calls.settle(payload["call_id"].text(), outcome_in_output(text_of_blocks(payload["output"])));
  }
}

}  // namespace riskgate::codex
