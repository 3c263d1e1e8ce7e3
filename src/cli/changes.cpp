#include "cli/changes.h"

#include "agents/agent.h"
#include "agents/environment.h"
#include "base/error.h"
#include "base/os/process.h"
#include "cli/terminal.h"
#include "gate/events.h"
#include "gate/redactor.h"
#include "store/log.h"

namespace riskgate {

void log_change(const Places& places, std::string_view kind, const Json::Object& details) try {
  Json event = new_event(kind);
  event.set("project", redacted_id(current_project()));
  // Set when it is run inside a conversation, by the person or by the agent.
  for (const Agent* agent : all_agents()) {
    const std::optional<std::string> conversation = environment_variable(agent->conversation_variable);
    if (!conversation) continue;
    event.set("agent", agent->id);
    event.set("session_id", redacted_id(*conversation));
  }
  for (const auto& [name, value] : details) event.set(name, value);
  append_event(places.state_folder, event);
} catch (const Error& error) {
  print_warning(fmt::format("this change was made, but not logged: {}", error.what()));
}

}  // namespace riskgate
