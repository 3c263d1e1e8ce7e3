// When `riskgate undo` brought something back. This is apart from the log, whose every record is a call.
#pragma once

#include <string>
#include <vector>

#include "base/json.h"

namespace riskgate {

// Each has `time`, `id` and `project`. Throws Error.
void note_restore(const std::string& state_folder, const Json& restore);
std::vector<Json> read_restores(const std::string& state_folder);

}  // namespace riskgate
