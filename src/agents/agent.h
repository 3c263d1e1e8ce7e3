#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "agents/history.h"
#include "agents/setup.h"
#include "gate/call.h"

// agents/ stands between riskgate and the coding agents that run it. Each has a folder here with its formats, and fills
// in one Agent, through which alone other code reaches it. So the hook, install, doctor and replay are written once.
//
// An Agent is a constant table rather than a class: it has no state, and costs no work at start-up.
namespace riskgate {

// One tool call, as an agent announces it. What an agent does not tell stays empty.
struct Payload {
  std::string session_id;
  std::string tool_use_id;
  std::string agent_id;  // Of a subagent.
  std::string turn;      // Changes when the person speaks.
  std::string transcript_path;
  bool never_prompts = false;  // The agent is set to refuse rather than prompt, which an ask would loosen.
  bool is_unattended = false;  // Nobody is there, so an ask will be read as a refusal.
  Call call;
};

// What the hook tells an agent. It has no way to say "allow", which would skip the user's own prompts.
struct HookReply {
  std::string permission;  // "ask" or "deny". Empty for no objection.
  std::string reason;
  std::string notice;   // For the person, beside the call.
  std::string context;  // For the agent, with the call's result.
};

struct Agent {
  std::string_view name;     // For people.
  std::string_view program;  // What starts it.
  bool can_ask;              // Otherwise it can only deny.

  // Its variables, or "" for one that it lacks.
  const char* project_variable;       // The folder where the conversation began.
  const char* conversation_variable;  // Its id, for a command that the person runs inside it.
  const char* folder_variable;        // In place of `usual_folder`.
  const char* plugin_data_variable;

  // Its settings.
  std::string_view usual_folder;                       // From the home folder.
  std::string_view user_settings;                      // In that folder.
  std::span<const std::string_view> project_settings;  // From a project, strongest first. The last is the shared one.
  std::string_view variables_key;                      // The member of any of them that sets the hook's environment.
  std::string_view event;                              // Its name for the moment before a tool call.
  std::string_view matcher;                            // The tools that action_of() knows, as ^(A|B)$.

  // Payloads. Those that read give nothing for an event, agent or tool that is not judged, and throw Error for what
  // makes no call. agents/payload.h fills in the folders that they leave out.
  bool (*looks_like_payload)(const Json& document);
  std::optional<Payload> (*read_payload)(Json document);
  // What the first kilobytes of one tell, for when the whole cannot be parsed.
  std::optional<Payload> (*read_payload_start)(std::string_view start);
  std::optional<Action> (*action_of)(const std::string& tool, Json input);
  // Empty where silence says it.
  std::string (*write_reply)(const HookReply& reply);
  // The agent's own side of those, for doctor to play.
  Json (*payload_for)(std::string_view command, std::string_view cwd);
  HookReply (*read_reply)(std::string_view text);

  // Registering. change_settings makes `wanted` the file's only registration, or leaves none. It throws Error, and
  // then has touched nothing.
  std::string (*settings_path)(SettingsScope scope, std::string_view project);
  SettingsChange (*change_settings)(const std::string& path, const std::optional<Registration>& wanted,
                                    const std::string& state_folder, bool dry_run);
  Json (*entry_of)(const Registration& registration);
  HookSetup (*read_setup)(const std::string& project, const std::string& home);
  // The scope in which an earlier version's `install` left a matcher that lacks today's tools. It never throws.
  std::optional<SettingsScope> (*outdated_scope)(const std::string& project);
  // The checks of doctor that are this agent's own. The first runs nothing.
  void (*examine_settings)(const HookSetup& setup, std::vector<Diagnosis>& found);
  void (*examine_client)(const HookSetup& setup, bool relies_on_asks, std::vector<Diagnosis>& found);

  // History. From last_request on, they never throw: an unreadable file holds nothing.
  std::string (*history_folder)();
  bool (*is_transcript_record)(const Json& record);
  ReadTranscript (*transcript_reader)();
  std::string (*last_request)(const std::string& transcript_path);
  std::optional<Timestamp> (*conversation_start)(const std::string& transcript_path);
  // The file that a subagent's calls go to, or the transcript itself.
  std::string (*transcript_of)(const std::string& transcript_path, const std::string& subagent);
  // Of a call that was made when that file had the size `offset`.
  Outcome (*outcome_after)(const std::string& path, std::size_t offset, const std::string& tool_use_id);
  // Whether the person may have written anything since the transcript had that size.
  bool (*may_have_spoken)(const std::string& transcript_path, std::size_t offset);
  // The text of all calls but that one. Nothing when there is too much of it.
  std::optional<std::string> (*other_calls)(const std::string& transcript_path, const std::string& tool_use_id);
  // Those of the conversation and its subagents that were made before `end`. It reads no further than that.
  void (*calls_before)(const std::string& transcript_path, Timestamp end, const OnCall& on_call);
  // By tool_use_id.
  std::unordered_map<std::string, Outcome> (*call_outcomes)(const std::string& transcript_path);
};

const Agent& default_agent();

}  // namespace riskgate
