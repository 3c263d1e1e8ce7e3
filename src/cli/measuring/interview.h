#pragma once

#include <string>

#include "measure/reviews/queue.h"

namespace riskgate {

// Asks about each open call of the queue, one key an answer, until the queue or the input ends. Every answer is on disk
// before the next question.
void interview(const ReviewQueue& queue, Reviews& reviews, const std::string& reviewer);

}  // namespace riskgate
