#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "gate/places.h"
#include "measure/sources/past_call.h"

namespace riskgate {

struct SourceRequest {
  std::vector<std::string> sources;
  std::optional<Timestamp> since;  // A call that has no time is kept.
  // Gives the calls that follow those of the sources, each with its key.
  std::function<std::vector<PastCall>(const std::function<bool(const std::string& key)>& was_read)> expired;
};

// What was read, and what was passed over.
struct SourceCounts {
  std::size_t files = 0;
  std::size_t calls = 0;
  std::size_t logged_calls = 0;   // Of those, the ones that bring the facts of their time.
  std::size_t expired_calls = 0;  // And of those, the ones that only the reviews still have.
  std::size_t damaged_lines = 0;
  std::size_t duplicates = 0;
  std::vector<std::string> skipped_files;  // Why, for each.
};

// Streams the calls of transcripts, decision logs, CSV and JSON Lines, each once, as far as the spec's `where` lets.
// Throws Error for a source that does not exist, and for a file that was named but cannot be read.
SourceCounts read_sources(const SourceRequest& request, const Spec& spec, const Places& places,
                          const std::function<void(PastCall)>& on_call);

}  // namespace riskgate
