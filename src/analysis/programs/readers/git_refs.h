#pragma once

#include "analysis/programs/rules/reader_call.h"

namespace riskgate {

using SwitchCall = ReaderCall<Reader::git_checkout, Reader::git_change_branch>;

// Notes where checkout or switch leaves HEAD.
void note_switch(const SwitchCall& call);

}  // namespace riskgate
