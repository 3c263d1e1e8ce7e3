// Readers are code for what has a grammar or a state of its own. A rule names one in place of a verb.
#pragma once

#include "analysis/programs/rules/reader_call.h"

// A reader adds the call's effects, and gives what it prints. Stream() leaves that to the entry.
#define RISKGATE_DECLARE_READER(name) Stream name(const ReaderCall<Reader::name>& call);

namespace riskgate::readers {

RISKGATE_PROGRAM_READERS(RISKGATE_DECLARE_READER)

}  // namespace riskgate::readers
