#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "facts/action.h"

// Makes an Action of any agent's call. Tools get the names that specs and trust entries go by: Bash, PowerShell, Write,
// Edit, Read, Grep, WebFetch and mcp__SERVER__TOOL. So an entry that was made under one agent holds under all.
namespace riskgate {

// One call in an agent's own words. Each function throws Error when the input lacks a text that it needs.
class ToolCall {
 public:
  // `cwd` is where the call's relative paths start.
  ToolCall(std::string_view tool, const Json& input, const std::string& cwd) : tool_(tool), input_(input), cwd_(cwd) {}

  // `folder_key` names the member that gives the command a folder of its own.
  Action command(Shell shell, std::string_view folder_key = "") const;
  // For a tool that starts the system's own shell, which is PowerShell on Windows.
  Action native_command(std::string_view folder_key = "") const;
  Action write(std::string_view path_key, std::string_view text_key) const;
  Action edit(std::string_view path_key, std::string_view before_key, std::string_view after_key) const;
  Action patch(std::string_view text) const;
  // Lines count from 1.
  Action read(std::string_view path_key, const Json& first_line = {}, const Json& line_count = {}) const;
  // From the first line to the last, if that is a number above 0.
  Action read_lines(std::string_view path_key, const Json& first_line, const Json& last_line) const;
  // `arguments` are Grep's: pattern, glob, output_mode and ripgrep's short flags.
  Action search(const std::string& path, Json arguments) const;
  Action fetch(Json urls) const;
  // `name` is mcp__SERVER__TOOL.
  Action mcp(std::string name) const;

  const std::string& text(std::string_view key) const;

 private:
  Action action_for(Action::Kind kind, std::string tool) const;
  std::string resolved(const std::string& path) const;

  std::string_view tool_;
  const Json& input_;
  const std::string& cwd_;
};

std::string mcp_name(std::string_view server, std::string_view tool);
// For an agent that joins the two by a character that either may hold. The longest of `servers` that fits is taken, and
// otherwise the first such character parts them. Nothing for a name without one.
std::optional<std::string> mcp_name_in(std::string_view joined, char separator,
                                       const std::vector<std::string>& servers = {});

// Of a payload in Claude Code's shape, whose `tool_input` it takes. Nothing for a tool that is not judged.
using ActionOf = std::optional<Action> (*)(const std::string& tool, Json&& input, const std::string& cwd);
std::optional<Action> take_action(Json& payload, ActionOf action_of);

// Of a payload whose input is past a limit.
Action unread_action(const Json& tool, const Json& cwd);
// Moves it out of the object. Null when there is none.
Json take_member(Json& object, std::string_view key);
// The folder that a payload names, or else the hook's own.
std::string folder_or_here(const Json& named);
// The members that come before `key` in the start of a payload, as an object. Null when that is no JSON.
Json members_before(std::string_view start, std::string_view key);

}  // namespace riskgate
