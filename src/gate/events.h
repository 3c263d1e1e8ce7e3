#pragma once

#include <string>
#include <string_view>

#include "base/json.h"

// The log's records of what a person did, beside those of calls. docs/teams.md lists them: add fields, but change none.
namespace riskgate {

// The login name by the environment, or else the name of the home folder. Asking the system would slow every call.
std::string current_user();

// With its version, time, `event` and `user`.
Json new_event(std::string_view kind);
inline bool is_event(const Json& record) { return record["event"].is_string(); }
// Of a call or an event.
inline bool is_log_record(const Json& record) {
  return record["v"].is_number() && (record["answered_by"].is_string() || is_event(record));
}

}  // namespace riskgate
