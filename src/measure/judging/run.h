#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "measure/judging/local_pool.h"
#include "measure/judging/model_queue.h"
#include "measure/sources/sources.h"

namespace riskgate {

struct RunRequest {
  std::vector<const Gate*> gates;  // The first is the one being measured. Its spec says how sources are read.
  SourceRequest sources;
  bool with_examples = false;  // The spec's pinned examples are judged too, so that one consent covers all.
  SendingRules sending;
};

struct RunSummary {
  SourceCounts sources;
  SendingResult sending;
  std::size_t covered_by_running = 0;  // Calls that an earlier one covers, which counts as approved because it ran.
  std::map<std::string, std::size_t> problems;  // Failures and warnings, redacted, with how many calls each touched.
  std::shared_ptr<const Gate> examples_gate;    // The decisions on pinned examples point into it.
};

// The judge gave no answer of its own, so the call says nothing about how good the judge is.
bool went_unanswered(const Decision& decision);

// Takes every call down the hook's own path. Those that wait for the model come last.
RunSummary judge_past_calls(const RunRequest& request, const std::function<void(JudgedCall&)>& on_judged);

}  // namespace riskgate
