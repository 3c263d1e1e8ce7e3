#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "base/clock.h"
#include "base/json.h"

// store/ is what riskgate keeps between calls, in the state folder, $XDG_STATE_HOME/riskgate. Hooks run side by side
// and get killed, and there is no daemon to keep order. So each write is one step, a damaged entry counts as absent,
// and no failure here changes a verdict.
//
// This is the decision log: JSON Lines in <state folder>/log.
// Records go to current.jsonl. When that is full it gets the next number as its name, and the oldest file goes.
// Events go to log/events in the same way, so that busy days of calls do not push them out.
namespace riskgate {

constexpr int k_log_version = 1;  // Each record's `v`.

struct LogLimits {
  std::size_t file_bytes = 4U << 20;
  std::size_t files = 32;
};

std::string log_folder(const std::string& state_folder);
std::string current_log_file(const std::string& state_folder);

// Safe beside any number of other writers. Creates the folders. Throws Error when the record cannot be written.
void append_to_log(const std::string& state_folder, const Json& record, const LogLimits& limits = {});

void append_event(const std::string& state_folder, const Json& event);
std::vector<std::string> event_files(const std::string& state_folder);

// The paths of the log's files, oldest first, without those last written before `since`.
std::vector<std::string> log_files(const std::string& state_folder, Timestamp since = 0);

// Passes on each record of one file, in order, and returns the number of damaged lines that it skipped.
// Throws Error when the file cannot be read. One that has just been rotated away is empty.
std::size_t read_log_file(const std::string& path, const std::function<void(Json&& record)>& on_record);

// The same over log_files(). The first file may hold records from before `since`.
std::size_t read_log(const std::string& state_folder, Timestamp since,
                     const std::function<void(Json&& record)>& on_record);

}  // namespace riskgate
