#pragma once

#include "cli/arguments.h"
#include "gate/places.h"

namespace riskgate {

// `trust ID --for once`: a Yes to the latest call with that ask, for an agent that could not put the question.
int trust_once(const Arguments& arguments, const Places& places);

}  // namespace riskgate
