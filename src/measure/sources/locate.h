#pragma once

#include <string>
#include <vector>

#include "gate/places.h"

namespace riskgate {

// Two sources have names: the agents' transcripts on this machine, and the gate's own decision log.
constexpr std::string_view k_history_source = "history";
constexpr std::string_view k_log_source = "log";

// Where a named source is kept, for people. Any other source is its own place.
std::string place_of_source(const std::string& source, const Places& places);

// The files of a source, in the order to read them: a file, the .jsonl files below a folder, or what a pattern with
// `*` and `**` matches. None when there is no such thing.
std::vector<std::string> files_of_source(const std::string& source, const Places& places);

}  // namespace riskgate
