#pragma once

#include <functional>
#include <string>
#include <vector>

#include "measure/judging/local_pool.h"
#include "measure/reviews/reviews.h"

// Agents delete old transcripts, and the log drops old calls. So the reviews file keeps each drawn call as the log
// would, and its label goes on counting.
namespace riskgate {

// With no record for a call from a file that the user named, which is theirs to keep.
KeptCall call_to_keep(const JudgedCall& judged);

// A member of a draw that is gone, and was not kept. Its stratum must keep its size, or the labels would get the wrong
// weights. The kept members that went with it are a random sample of such calls, so it counts as one of them does.
struct StandIn {
  const Draw::Member* member = nullptr;
  std::string like;  // The key of that one. Empty where the stratum has none.
};

struct ExpiredCalls {
  std::vector<PastCall> kept;
  std::vector<StandIn> stand_ins;
};

// Those that the sources once had, and have no longer.
ExpiredCalls find_expired(const Reviews& reviews, const std::vector<std::string>& sources, const std::string& home,
                          const std::function<bool(const std::string& key)>& was_read);

}  // namespace riskgate
