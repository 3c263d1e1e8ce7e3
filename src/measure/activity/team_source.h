#pragma once

#include <string>
#include <vector>

#include "base/json.h"
#include "gate/places.h"

namespace riskgate {

// One operand of `report`: SOURCE or NAME=SOURCE.
struct TeamSource {
  struct Counts {
    std::string name;  // Its file's, without the ending.
    Json figures;
  };

  bool is_own_log = false;
  std::string person;  // Empty unless the operand names one.
  std::string name;    // Stands for the person in records that name none, as those of 0.1.0.
  std::vector<std::string> log_files;
  std::vector<Counts> counts;
  std::vector<std::string> passed_over;  // Files that are neither.
  std::vector<std::string> all_files;
};

// Throws Error when it holds neither a log nor counts.
TeamSource find_team_source(const std::string& operand, const Places& places);

}  // namespace riskgate
