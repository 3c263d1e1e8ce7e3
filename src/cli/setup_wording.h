#pragma once

#include <string>
#include <string_view>

#include "gate/gate.h"

// The sentences that install, mode and doctor share.
namespace riskgate {

std::string_view describe_mode(Mode mode);
// Whether anything leaves the machine, what, and where to.
std::string describe_traffic(const Gate& gate);

std::string describe_undo(const Gate& gate);

}  // namespace riskgate
