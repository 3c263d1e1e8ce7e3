#pragma once

#include <functional>
#include <optional>
#include <string>

#include "analysis/analysis.h"
#include "base/json.h"

namespace riskgate {

// What the gate is asked to decide.
struct Call {
  Action action;
  // The person's latest message. Only called, at most once, when it is sent or a rule reads it.
  std::function<std::string()> find_request;
  Json columns;  // More of a row, for the spec's rules and state. What the action gives comes first.
  // When set, these are judged and nothing is analysed. Step 1 can be given a Gap::Kind::limit this way.
  std::optional<Analysis> facts;
};

// A call from a spec's state or a row: tool, command, file_path, content_preview, description, cwd and request.
// `cwd` serves where the state has none, and the project is the working folder. A command with no tool is PowerShell
// when it uses a cmdlet. Throws Error when the state has nothing to judge.
Call call_from_state(const Json& state, const std::string& cwd, const std::string& home);

// The call as a spec sees it, whole and not redacted, without `request`: every shell is "Bash", and paths use slashes.
Json input_of(const Call& call);

}  // namespace riskgate
