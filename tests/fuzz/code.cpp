#include <cstdint>
#include <string>

#include "analysis/analysis.h"
#include "base/text.h"

// The input as Python, as JavaScript and as a Perl one-liner.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace riskgate;
  static const Library k_library;
  const std::string quoted = "'" + replace_all({reinterpret_cast<const char*>(data), size}, "'", R"('\'')") + "'";
  const Workspace nothing;
  Action action{.cwd = "/home/user/app", .home = "/home/user"};
  for (const std::string interpreter : {"python3 -c ", "node -e ", "perl -e "}) {
    action.command = interpreter + quoted + " first";
    analyse(action, {k_library, nothing});
  }
  return 0;
}
