#include "world/archive.h"

#include <algorithm>
#include <cstdint>
#include <string_view>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view file(reinterpret_cast<const char*>(data), size);
  const auto read = [&](std::size_t at, std::size_t count) {
    return std::string(file.substr(std::min(at, size), count));
  };
  riskgate::members_of_archive(read, size);
  return 0;
}
