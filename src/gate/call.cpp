#include "gate/call.h"

#include "base/error.h"
#include "base/text.h"
#include "gate/places.h"

namespace riskgate {
namespace {

bool is_cmdlet(std::string_view word) {
  const std::string_view verb = take_until(word, '-');
  return !word.empty() && is_upper(word.front()) &&
         is_one_of(verb, {"Add",    "Clear",   "Compress", "ConvertFrom", "ConvertTo", "Copy",   "Disable", "Enable",
                          "Expand", "Export",  "ForEach",  "Format",      "Get",       "Import", "Install", "Invoke",
                          "Join",   "Measure", "Move",     "New",         "Out",       "Pop",    "Push",    "Register",
                          "Remove", "Rename",  "Resolve",  "Restart",     "Select",    "Set",    "Sort",    "Split",
                          "Start",  "Stop",    "Tee",      "Test",        "Uninstall", "Wait",   "Where",   "Write"});
}

// A cmdlet inside quotes is an argument, as in powershell -Command "...", and does not count.
bool uses_cmdlet(std::string_view command) {
  bool at_start = true;
  for (std::size_t at = 0; at < command.size(); ++at) {
    const char c = command[at];
    if (at_start && is_upper(c) && is_cmdlet(command.substr(at, 16))) return true;
    if (c == '"' || c == '\'') at = std::min(command.find(c, at + 1), command.size());
    if (c != ' ' && c != '\t') at_start = contains("\n;|&({=", c);
  }
  return false;
}

void read_command(const Json& state, Action& action) {
  action.command = state["command"].text();
  if (action.tool.empty()) action.tool = uses_cmdlet(action.command) ? "PowerShell" : "Bash";
  if (equals_ignoring_case(action.tool, "PowerShell")) action.shell = Shell::powershell;
}

void read_file_call(const Json& state, Action& action) {
  const std::string& path = state["file_path"].text();
  if (action.tool.empty()) action.tool = "Write";
  action.kind = is_one_of(action.tool, {"Read", "Grep"}) ? Action::Kind::read : Action::Kind::edit;
  if (action.kind == Action::Kind::read) action.path = path;
  if (action.kind == Action::Kind::edit) action.edits.push_back({path, {{.after = state["content_preview"].text()}}});
}

std::string written_text(const Action& action) {
  std::vector<std::string_view> pieces;
  for (const FileEdit& edit : action.edits) {
    for (const TextChange& change : edit.changes) pieces.push_back(change.after);
  }
  return join(pieces, "\n");
}

}  // namespace

Call call_from_state(const Json& state, const std::string& cwd, const std::string& home) {
  Call call{.columns = state};
  Action& action = call.action;
  action.tool = state["tool"].text();
  action.description = state["description"].text();
  action.cwd = state["cwd"].text().empty() ? cwd : expand_home(state["cwd"].text(), home);
  action.project = action.cwd;
  action.home = home;
  const Json& arguments = state["arguments"];
  action.arguments = arguments.is_string() ? try_parse_json(arguments.text()).value_or(Json()) : arguments;
  const bool has_only_arguments =
      action.arguments.is_object() && state["command"].text().empty() && state["file_path"].text().empty();
  if (action.tool.starts_with("mcp__") || has_only_arguments) {
    action.kind = Action::Kind::tool;
  } else if (!state["file_path"].text().empty() && state["command"].text().empty()) {
    read_file_call(state, action);
  } else if (state["command"].is_string()) {
    read_command(state, action);
  } else {
    fail("the state has no \"command\" and no \"file_path\"");
  }
  return call;
}

Json input_of(const Call& call) {
  const Action& action = call.action;
  Json input;
  input.set("tool", action.kind == Action::Kind::command ? "Bash" : action.tool);
  if (action.kind == Action::Kind::command) input.set("command", action.command);
  if (!action.first_path().empty()) input.set("file_path", replace_all(action.first_path(), "\\", "/"));
  if (action.kind == Action::Kind::edit) input.set("content_preview", written_text(action));
  if (!action.description.empty()) input.set("description", action.description);
  input.set("cwd", action.cwd);
  for (const auto& [name, value] : call.columns.members()) {
    if (input.find(name) == nullptr) input.set(name, value);
  }
  return input;
}

}  // namespace riskgate
