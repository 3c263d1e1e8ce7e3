#pragma once

#include "base/clock.h"
#include "gate/gate.h"
#include "store/answers.h"

// Finishes a decision that needs the model. None of these throws, and after any but the first it needs the model no
// more.
namespace riskgate {

// Takes stored answers out of Decision::request. True when none is left open, and the decision is finished.
bool finish_from_store(const Gate& gate, Decision& decision, AnswerStore& store, const Deadline& deadline);

// With the reply to Decision::request, whose answers it stores. The reply may be a failure.
void finish_with_reply(const Gate& gate, Decision& decision, const ModelReply& reply, AnswerStore& store,
                       const Deadline& deadline);

// For a request that failed or was never made: the local judge answers, or the spec's outage rule applies.
void finish_with_failure(const Gate& gate, Decision& decision, const ModelFailure& failure);

// All of it for one call, under the endpoint's timeout: the store, the pause, and at most one request.
void consult_model(const Gate& gate, Decision& decision);

}  // namespace riskgate
