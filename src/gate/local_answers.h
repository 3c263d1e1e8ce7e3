#pragma once

#include "gate/decision.h"

// The local judge's levels as answers to the spec's questions, by the table in config/questions.txt.
namespace riskgate {

// Sets the verdicts and answers of those needed questions that the table knows.
void answer_locally(Decision& decision);

// Answers every needed question as for a call with no risk in it.
void answer_no(Decision& decision);

// Whether the question is the choice among kinds of risk.
bool asks_for_kind(const Question& question);

}  // namespace riskgate
