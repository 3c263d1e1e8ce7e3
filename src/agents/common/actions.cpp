#include "agents/common/actions.h"

#include <algorithm>

#include "agents/common/patch.h"
#include "base/error.h"
#include "base/files.h"
#include "base/text.h"

namespace riskgate {

const std::string& ToolCall::text(std::string_view key) const {
  if (!input_[key].is_string()) fail("the {} call has no text in {}", tool_, key);
  return input_[key].text();
}

Action ToolCall::action_for(Action::Kind kind, std::string tool) const {
  return {.kind = kind, .tool = std::move(tool), .cwd = cwd_};
}

std::string ToolCall::resolved(const std::string& path) const {
  if (path.empty()) return cwd_;
  return Path(path).is_absolute() || path.starts_with('~') ? path : Path(path).normalised(cwd_);
}

Action ToolCall::command(Shell shell, std::string_view folder_key) const {
  Action action = action_for(Action::Kind::command, shell == Shell::bash ? "Bash" : "PowerShell");
  action.shell = shell;
  action.command = text("command");
  action.description = input_["description"].text();
  if (!folder_key.empty()) action.cwd = resolved(input_[folder_key].text());
  return action;
}

Action ToolCall::native_command(std::string_view folder_key) const {
  const bool is_on_windows = !is_one_of(Path(cwd_).root(), {"", "/"});
  return command(is_on_windows ? Shell::powershell : Shell::bash, folder_key);
}

Action ToolCall::write(std::string_view path_key, std::string_view text_key) const {
  Action action = action_for(Action::Kind::edit, "Write");
  action.edits.push_back({resolved(text(path_key)), {{"", input_[text_key].text()}}, true});
  return action;
}

Action ToolCall::edit(std::string_view path_key, std::string_view before_key, std::string_view after_key) const {
  // With nothing to look for, these tools write the whole file.
  if (input_[before_key].is_string() && input_[before_key].text().empty()) return write(path_key, after_key);
  Action action = action_for(Action::Kind::edit, "Edit");
  action.edits.push_back({resolved(text(path_key)), {{input_[before_key].text(), input_[after_key].text()}}});
  return action;
}

Action ToolCall::patch(std::string_view text) const {
  std::vector<FileEdit> edits = edits_in_patch(text);
  if (edits.empty()) fail("the {} call names no file", tool_);
  for (FileEdit& edit : edits) {
    edit.path = resolved(edit.path);
    if (!edit.moved_from.empty()) edit.moved_from = resolved(edit.moved_from);
  }
  const bool only_writes = std::all_of(edits.begin(), edits.end(), [](const FileEdit& edit) { return edit.replaces; });
  Action action = action_for(Action::Kind::edit, only_writes ? "Write" : "Edit");
  action.edits = std::move(edits);
  return action;
}

Action ToolCall::read(std::string_view path_key, const Json& first_line, const Json& line_count) const {
  Action action = action_for(Action::Kind::read, "Read");
  action.path = resolved(text(path_key));
  action.arguments.set("file_path", action.path);
  if (first_line.is_number()) action.arguments.set("offset", first_line);
  if (line_count.is_number()) action.arguments.set("limit", line_count);
  return action;
}

Action ToolCall::read_lines(std::string_view path_key, const Json& first_line, const Json& last_line) const {
  const double first = std::max(first_line.number(), 1.0);
  return read(path_key, first_line, last_line.number() >= first ? Json(last_line.number() - first + 1) : Json());
}

Action ToolCall::search(const std::string& path, Json arguments) const {
  Action action = action_for(Action::Kind::read, "Grep");
  action.path = resolved(path);
  action.arguments = std::move(arguments);
  return action;
}

Action ToolCall::fetch(Json urls) const {
  Action action = action_for(Action::Kind::tool, "WebFetch");
  action.arguments.set("url", std::move(urls));
  return action;
}

Action ToolCall::mcp(std::string name) const {
  Action action = action_for(Action::Kind::tool, std::move(name));
  action.arguments = input_;
  return action;
}

std::string mcp_name(std::string_view server, std::string_view tool) {
  return fmt::format("mcp__{}__{}", server, tool);
}

std::optional<std::string> mcp_name_in(std::string_view joined, char separator,
                                       const std::vector<std::string>& servers) {
  std::size_t end = joined.find(separator);
  if (end == std::string_view::npos) return std::nullopt;
  for (const std::string& server : servers) {
    if (joined.starts_with(server + separator)) end = std::max(end, server.size());
  }
  return mcp_name(joined.substr(0, end), joined.substr(end + 1));
}

std::optional<Action> take_action(Json& payload, ActionOf action_of) {
  if (!payload["tool_name"].is_string()) fail("it has no tool_name");
  return action_of(payload["tool_name"].text(), take_member(payload, "tool_input"), folder_or_here(payload["cwd"]));
}

Action unread_action(const Json& tool, const Json& cwd) {
  return {.kind = Action::Kind::tool, .tool = tool.text(), .cwd = folder_or_here(cwd)};
}

Json take_member(Json& object, std::string_view key) {
  Json* member = object.find(key);
  return member != nullptr ? std::move(*member) : Json();
}

std::string folder_or_here(const Json& named) {
  return named.text().empty() ? real_path(".").value_or("/") : named.text();
}

Json members_before(std::string_view start, std::string_view key) {
  const std::string quoted = fmt::format("\"{}\"", key);
  return try_parse_json(fmt::format("{}{}:null}}", start.substr(0, start.find(quoted)), quoted)).value_or(Json());
}

}  // namespace riskgate
