#include "world/git_index.h"

#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view index(reinterpret_cast<const char*>(data), size);
  riskgate::is_plain_index(index);
  riskgate::for_each_indexed_path(index, [](std::string_view path) {
    if (path.empty()) std::abort();
  });
  return 0;
}
