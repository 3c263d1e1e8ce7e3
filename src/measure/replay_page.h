#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "measure/page/html.h"
#include "measure/replay_summary.h"

namespace riskgate {

// The whole page, under the figures and notes that the terminal shows too.
std::string replay_page(const ReplaySummary& summary, std::string_view subtitle, const std::vector<html::Tile>& figures,
                        std::string_view notes);

}  // namespace riskgate
