#pragma once

#include <string>
#include <string_view>

#include "agents/history.h"
#include "base/json.h"

// How the person answered an ask. Only the agent's transcript tells, and agents delete those after some weeks, so each
// reply is copied into the log as an event.
//
// The hook leaves a note of each ask, and follows it up at a later ask or when a conversation begins. `log` and
// `report` look up any reply that is still missing.
namespace riskgate {

// "approved", "refused", "denied", or empty while it is not known.
std::string_view reply_of(Outcome outcome);

// `ask` is a log record. Throws Error.
void keep_reply(const std::string& state_folder, const Json& ask, std::string_view reply);

// These two never throw.
void note_open_ask(const std::string& state_folder, const Json& ask);
void follow_up_open_asks(const std::string& state_folder);

}  // namespace riskgate
