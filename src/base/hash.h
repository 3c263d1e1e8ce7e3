#pragma once

#include <string>
#include <string_view>

namespace riskgate {

// In lower-case hex.
std::string sha256(std::string_view bytes);

}  // namespace riskgate
