#pragma once

#include <array>
#include <string_view>

#include "judge/judge.h"

namespace riskgate {

// One line of config/judge.txt.
struct Row {
  std::array<Level, 4> levels{};  // By Concern.
  std::string_view kind;
  std::string_view loss;
};

// The first row of the effect's verb whose conditions hold.
Row find_row(const Effect& effect);

}  // namespace riskgate
