#include "agents/claude/claude.h"

#include "agents/claude/payload.h"
#include "agents/claude/settings/settings.h"
#include "agents/claude/transcript.h"
#include "base/path.h"

namespace riskgate::claude {

constexpr std::string_view k_user_settings[] = {"settings.json"};

constinit const Agent k_agent{
    .id = "claude",
    .name = "Claude Code",
    .program = "claude",
    .can_ask = [] { return true; },
    .proves_yes = true,

    .project_variable = "CLAUDE_PROJECT_DIR",
    .conversation_variable = "CLAUDE_CODE_SESSION_ID",
    .folder_variable = "CLAUDE_CONFIG_DIR",
    .plugin_data_variable = "CLAUDE_PLUGIN_DATA",

    .usual_folder = ".claude",
    .user_settings = k_user_settings,
    .project_settings = k_project_settings,
    .variables_key = "env",
    .event = "PreToolUse",
    .matcher = k_judged_tools_matcher,

    .read_payload = read_payload,
    .read_payload_start = read_payload_start,
    .action_of = action_of,
    .write_reply = write_reply,
    .payload_for = payload_for,
    .read_reply = read_reply,

    .settings_folder = claude_folder,
    .settings_path = settings_path,
    .change_settings = change_settings,
    .entry_of = entry_of,
    .read_setup = read_setup,
    .outdated_scope = outdated_scope,
    .examine_settings = examine_hook_types,
    .examine_client = examine_client,

    .history_folder = [] { return Path(claude_folder()) / "projects"; },
    .history_pattern = "**/*.jsonl",
    .is_transcript_record = is_transcript_record,
    .transcript_reader = transcript_reader,
    .subagents = {.parent_of = parent_session_path, .read_with_parent = read_with_subagents},
    .conversations = {.last_request = last_request,
                      .start = conversation_start,
                      .transcript_of = transcript_of,
                      .outcome_after = outcome_after,
                      .may_have_spoken = may_have_spoken,
                      .other_calls = other_calls,
                      .calls_before = calls_before,
                      .outcomes_of = outcomes_of},
};

}  // namespace riskgate::claude
