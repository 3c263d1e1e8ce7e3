#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/json.h"
#include "gate/config.h"
#include "gate/failure.h"

namespace riskgate {

// The word after the program's name that has it file what is on its standard input.
constexpr std::string_view k_filing_helper = "hook-file";

// What one run of the hook has for the state folder: its log record, its memory, and what the user must be told.
struct Filing {
  std::string state_folder;
  std::string conversation;
  Json record;  // Null when there is nothing to log.
  bool is_unlogged_read = false;
  bool takes_over_notices = false;  // Those that an earlier call has handed over.
  std::vector<Failure> notices;
  std::string memory;               // Lines for the conversation's.
  bool only_starts_memory = false;  // They are not added to one that exists.
  UndoSettings undo;

  // Keeps the warnings, and the failures that the user must fix.
  void add_notices(const std::vector<Failure>& failures, const std::vector<std::string>& warnings = {});
};

// Returns the notices that the conversation has not seen, as redacted lines. From now on they count as seen.
// A reply that `holds_call` must get out whatever the disk does.
std::string file_away(Filing filing, bool holds_call, bool state_is_at_hand);

// For a helper that has nobody left to tell: it logs, and hands its notices over to the next call.
void file_untold(Filing filing);

[[noreturn]] void run_filing_helper();

}  // namespace riskgate
