#pragma once

#include <functional>

#include "gate/config.h"
#include "gate/decision.h"

// The ways in which a decision gets its answers and its route. gate.h and consult.h choose among them.
namespace riskgate {

// Steps 1 and 2: ask, as high and `auto`.
void settle_as_ask(Decision& decision, AnsweredBy who);
// Step 3: allow, with every answer no.
void settle_as_trusted(Decision& decision);

// Step 4. `has_model` is only called when a question is open. Leaves Decision::request set when the model is needed.
void answer_or_prepare_request(Decision& decision, Judge judge, const std::function<bool()>& has_model);
void settle_with_model(Decision& decision, AnsweredBy who);
void settle_without_model(Decision& decision, Judge judge);

// Puts the person's latest message into the input, if the spec wants it.
void add_request(Decision& decision);

// What the model would be sent if it answered every question.
ModelRequest whole_request(Decision& decision);

}  // namespace riskgate
