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

// The gate's own rules and the spec's checks come before trust and every judge, so no entry or bar changes them.
inline bool always_asks(std::string_view answered_by) { return is_one_of(answered_by, {"gate", "check"}); }

}  // namespace riskgate
