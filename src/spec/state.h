#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/json.h"
#include "spec/spec.h"

// From a call to what the model sees. Take each of spec.fields, redact it, then clip_field; check the object with
// state_problem; then send wire_state.
namespace riskgate {

// CRLF and a lone CR as LF: a YAML spec's first step, before redaction.
std::string with_unix_line_ends(std::string_view text);

std::string clip_field(const StateField& field, std::string_view text);

// Why the state breaks the spec's schema or token limits, as in "tool: is required".
std::optional<std::string> state_problem(const Spec& spec, const Json& state);

// With `redactPaths` applied, and as a bare string where the spec says so.
Json wire_state(const Spec& spec, Json state);

// Whether the text has the form of a path.
bool is_state_path(std::string_view path);
// The value at a path such as `ticket.messages[0].text`, or null when it leads nowhere.
const Json* find_path(const Json& value, std::string_view path);

}  // namespace riskgate
