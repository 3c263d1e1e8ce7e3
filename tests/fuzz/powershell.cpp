#include <cstddef>
#include <cstdint>
#include <string_view>

#include "syntax/powershell/parser.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  riskgate::powershell::parse(std::string_view(reinterpret_cast<const char*>(data), size));
  return 0;
}
