#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "agents/agent.h"

// What Claude Code sends to a PreToolUse hook, and what it takes back. Agent says what each function does.
namespace riskgate::claude {

constexpr std::string_view k_judged_tools_matcher =
    "^(Bash|Monitor|PowerShell|Write|Edit|MultiEdit|NotebookEdit|Read|Grep|ExitWorktree|"
    "WebFetch|Artifact|Projects|SendUserFile|mcp__.*)$";

std::optional<Payload> read_payload(Json document);
std::optional<Payload> read_payload_start(std::string_view start);
std::optional<Action> action_of(const std::string& tool, Json&& input, const std::string& cwd);
std::string write_reply(const HookReply& reply);
Json payload_for(std::string_view command, std::string_view cwd);
HookReply read_reply(std::string_view text);

}  // namespace riskgate::claude
