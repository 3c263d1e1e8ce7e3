#pragma once

#include "analysis/core/context.h"

// The agent's tools other than its shells. Each gets the verdict of the command that does the same.
namespace riskgate {

// One file of an edit or a patch.
void follow_edit(Context& context, const Scope& scope, const FileEdit& edit);

// Read, and Grep.
void follow_read(Context& context, const Scope& scope);

// The call mcp__SERVER__TOOL is the command `mcp:SERVER TOOL --NAME=VALUE...`, whose entry is in mcp.cmd.
// A tool that no such entry has is `mcp:verb VERB`, for the verb in its name.
// One of the agent's own, such as WebFetch, is `tool:web_fetch --NAME=VALUE...`, in agent_tools.cmd.
void follow_tool_call(Context& context, Scope& scope);

}  // namespace riskgate
