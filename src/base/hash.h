#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace riskgate {

// In lower-case hex.
std::string sha256(std::string_view bytes);

// CRC-32. It continues an `earlier` one.
std::uint32_t checksum(std::string_view bytes, std::uint32_t earlier = 0);

// Empty when the text is not base64. Padding may decode to NUL bytes.
std::string decode_base64(std::string_view text);

}  // namespace riskgate
