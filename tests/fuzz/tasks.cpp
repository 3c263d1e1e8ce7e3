#include <cstdint>

#include "analysis/analysis.h"

namespace {

struct EveryFile : riskgate::Workspace {
  std::optional<std::string> first_bytes(const std::string& /*path*/, std::size_t count) const override {
    return text.substr(0, count);
  }
  std::vector<std::string> list(const std::string& /*folder*/) const override { return {"a", "b"}; }
  std::string text;
};

}  // namespace

// The input as every makefile, justfile and manifest of a project.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const riskgate::Library k_library;
  EveryFile disk;
  disk.text.assign(reinterpret_cast<const char*>(data), size);
  for (const char* command : {"make; make a B=c", "just; just a b", "npm run a -- b; pnpm -r a; turbo a"}) {
    riskgate::analyse({.command = command, .cwd = "/home/user/app", .home = "/home/user"}, {k_library, disk});
  }
  return 0;
}
