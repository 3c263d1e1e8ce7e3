#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "measure/activity/logged_call.h"

// The audit trail: the log's calls and changes, oldest first. Each call that was stopped gets a `reply`, which is
// "approved", "refused", "denied" or "unknown". The readers return how many damaged lines they skipped.
namespace riskgate {

using OnTrail = std::function<void(LoggedCall&&)>;

// A reply that the log lacks is looked up in the transcript, and kept.
std::size_t read_own_trail(const std::string& state_folder, const LogFilter& filter, const OnTrail& on_record);
// The files of a copied log, or what `log --json` printed. No path that they name is opened.
std::size_t read_shared_trail(const std::vector<std::string>& files, const LogFilter& filter, const OnTrail& on_record);

// `trusted command "npm publish", until 2027-01-31`
std::string describe_change(const Json& event);

}  // namespace riskgate
