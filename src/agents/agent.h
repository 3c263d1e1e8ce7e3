#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "agents/history.h"
#include "agents/setup.h"
#include "gate/call.h"

// agents/ stands between riskgate and the coding agents that run it. Each has a folder here with its formats, and fills
// in one Agent, through which alone other code reaches it. So the hook, install, doctor and replay are written once.
//
// An Agent is a constant table rather than a class: it has no state, and costs no work at start-up.
namespace riskgate {

struct Agent;

// One tool call, as an agent announces it. What an agent does not tell stays empty.
struct Payload {
  const Agent* agent = nullptr;  // The one that makes the call.
  std::string session_id;
  std::string tool_use_id;
  std::string agent_id;  // Of a subagent.
  std::string turn;      // Changes when the person speaks.
  std::string transcript_path;
  std::optional<Timestamp> began;  // When the conversation did, where no transcript tells.
  bool never_prompts = false;      // The agent is set to refuse rather than prompt, which an ask would loosen.
  bool is_unattended = false;      // Nobody is there, so an ask will be read as a refusal.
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
  std::string_view id;       // For --agent and the log.
  std::string_view name;     // For people.
  std::string_view program;  // What starts it.
  // Whether this session will put an ask to a person. Where it would run the call or hang instead, the hook denies.
  bool (*can_ask)();
  bool proves_yes = false;    // Its transcript shows that a person approved a call.
  bool tells_call_id = true;  // To its hook. Otherwise the log and the transcript know a call by different ids.
  std::string_view step_after_install;  // What is left to the person.

  // Its variables, or "" for one that it lacks.
  const char* project_variable = "";       // The folder where the conversation began.
  const char* conversation_variable = "";  // Its id, for a command that the person runs inside it.
  const char* folder_variable = "";        // It moves `usual_folder`.
  const char* plugin_data_variable = "";

  // Its settings.
  std::string_view usual_folder;                       // From the home folder.
  std::span<const std::string_view> user_settings;     // In the folder that its variable names.
  std::span<const std::string_view> project_settings;  // From a project, strongest first. The last is the shared one.
  std::string_view variables_key;                      // The member of any of them that sets the hook's environment.
  std::span<const std::string_view> env_files;         // Those of a project that it loads into that environment.
  std::string_view event;                              // Its name for the moment before a tool call.
  std::string_view matcher;  // The tools that action_of() knows, as ^(A|B)$. Empty where the hook gets every tool.
  bool starts_hook_through_shell = false;

  // Payloads. Those that read give nothing for an event, agent or tool that is not judged, and throw Error for what
  // makes no call. agents/payload.h fills in the folders that they leave out.
  std::optional<Payload> (*read_payload)(Json document);
  // What the first kilobytes of one tell, for when the whole cannot be parsed.
  std::optional<Payload> (*read_payload_start)(std::string_view start);
  // Of a call that is made in the folder `cwd`.
  std::optional<Action> (*action_of)(const std::string& tool, Json&& input, const std::string& cwd);
  // Empty where silence says it.
  std::string (*write_reply)(const HookReply& reply);
  // The agent's own side of those, for doctor to play.
  Json (*payload_for)(std::string_view command, std::string_view cwd);
  HookReply (*read_reply)(std::string_view text);

  // Registering. change_settings makes `wanted` the file's only registration, or leaves none. It throws Error, and
  // then has touched nothing.
  std::string (*settings_folder)();
  std::string (*settings_path)(SettingsScope scope, std::string_view project);
  SettingsChange (*change_settings)(const std::string& path, const std::optional<Registration>& wanted,
                                    const std::string& state_folder, bool dry_run);
  Json (*entry_of)(const Registration& registration);
  HookSetup (*read_setup)(const std::string& project, const std::string& home);
  // The next three are null for an agent that needs none.
  // The scope in which an earlier version's `install` left a matcher that lacks today's tools. It never throws.
  std::optional<SettingsScope> (*outdated_scope)(const std::string& project);
  // The checks of doctor that are this agent's own. The first runs nothing.
  void (*examine_settings)(const HookSetup& setup, std::vector<Diagnosis>& found);
  void (*examine_client)(const HookSetup& setup, bool relies_on_asks, std::vector<Diagnosis>& found);

  // History. An agent has one of the two tests, for a format of lines or for any other.
  std::string (*history_folder)();
  std::string_view history_pattern;  // Its files, from that folder.
  bool (*is_transcript_record)(const Json& record);
  bool (*is_history_file)(const std::string& path);
  ReadTranscript (*transcript_reader)();
  Subagents subagents;
  Conversations conversations;
};

// The default comes first.
std::span<const Agent* const> all_agents();
const Agent& default_agent();
// The default for an id that names none, as in a log record from before there were several.
const Agent& agent_or_default(std::string_view id);

// Whether its program is on PATH, or it has left anything in its folder.
bool is_installed(const Agent& agent);

// The agent whose call this is, since one agent may run another's hooks. Null when another hook of ours gets it too.
const Agent* sender_of(const Json& payload, const Agent& registered);

// Whether the object is meant as a payload of the default agent.
bool looks_like_payload(const Json& document);

}  // namespace riskgate
