// Works out what a call would do, without running any of it.
//
// `languages/` walks the text, `programs/` knows what each command does with its words, and both build on `core/`. The
// result is facts and gaps. Whether they deserve an ask is the judge's business, so that one analysis serves any
// policy.
#pragma once

#include <string>
#include <vector>

#include "facts/action.h"
#include "facts/analysis.h"
#include "knowledge/library.h"
#include "world/workspace.h"

namespace riskgate {

struct ProgramRule;

struct AnalysisSetup {
  const Library& library;
  const Workspace& workspace;
  // Files and folders of the gate itself, besides the usual places: its binary, config, spec and state.
  std::vector<std::string> gate_paths;
  std::vector<const ProgramRule*>* fired_rules = nullptr;  // Gets each rule that fires, for checking examples.
};

// Safe to call from several threads.
Analysis analyse(const Action& action, const AnalysisSetup& setup);

// The changes to files that the analysis does not name one by one: what a pattern or a folder holds on the disk, and
// what routine work changes, by the entries `changes:PROGRAM`. No verdict but that of a listed path depends on them.
std::vector<Effect> further_changes(const Action& action, const Analysis& analysis, const AnalysisSetup& setup);

}  // namespace riskgate
