#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "base/clock.h"
#include "base/json.h"

namespace riskgate {

// Adds standard input to the text until that is a whole JSON object, without waiting for the input to end. Nothing when
// it does end first, or the text is past the limit, or the deadline has passed.
std::optional<Json> receive_json(std::string& text, std::size_t limit, const Deadline& deadline);

}  // namespace riskgate
