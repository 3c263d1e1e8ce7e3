#pragma once

#include "cli/arguments.h"
#include "measure/activity/logged_call.h"

// The flags with which `log` and `report` choose calls.
namespace riskgate {

constexpr Flag k_since_flag{"since", "AGE|DATE", "",
                            "only calls since 30m, 12h, 7d or 2w ago, or since a date or time in ISO 8601 (UTC)"};
constexpr Flag k_in_project_flag{"project", "FOLDER", "",
                                 "only calls in this project or its worktrees; . is the current one"};
constexpr Flag k_conversation_flag{"conversation", "ID", "", "only calls of the session whose id starts so"};
constexpr Flag k_of_agent_flag{"agent", "", k_agent_ids, "only calls of this agent"};

// The value of --since.
Timestamp moment_of(const std::string& text);

LogFilter log_filter_from(const Arguments& arguments);

void warn_of_damaged_lines(std::size_t count);

}  // namespace riskgate
