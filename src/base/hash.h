#pragma once

#include <string>
#include <string_view>

namespace riskgate {

// In lower-case hex.
std::string sha256(std::string_view bytes);

// Empty when the text is not base64. Padding decodes to NUL bytes.
std::string decode_base64(std::string_view text);

}  // namespace riskgate
