#pragma once

#include <vector>

#include "measure/assess/assessment.h"

namespace riskgate {

// In the order of the spec.
std::vector<GradedLine> grade_examples(std::vector<JudgedExample> examples);

// A check that has no rows to look at does not pass.
std::vector<GradedLine> grade_checks(const std::vector<TestLimits>& tests, const Assessment& assessment);

}  // namespace riskgate
