#pragma once

#include <string>
#include <string_view>

#include "base/text.h"

// What is read off an ask alike, whether it comes from a decision or from the log.
namespace riskgate {

// The first line of its reason.
inline std::string loss_in(std::string_view reason) {
  consume_prefix(reason, "riskgate: ");
  return std::string(take_until(reason, '\n'));
}

}  // namespace riskgate
