#pragma once

#include "analysis/programs/rules/firing.h"

namespace riskgate {

// Notes where checkout or switch leaves HEAD. Needs the flags -b, --detach, --track and --no-track.
void note_switch(const Firing& call);

}  // namespace riskgate
