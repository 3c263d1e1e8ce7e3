#include <cstdint>

#include "analysis/analysis.h"
#include "base/error.h"
#include "base/text.h"

// The input as a user's knowledge file. What it accepts must then be safe to apply to the file's own examples.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace riskgate;
  const std::string text(reinterpret_cast<const char*>(data), size);
  Library library;
  try {
    library.add_file("fuzz.cmd", text);
  } catch (const Error&) {
    return 0;
  }
  for (std::string_view line : split_lines(text)) {
    if (!is_one_of(take_word(line), {"yes", "no"})) continue;
    const std::string command(line.substr(0, line.find(" => ")));
    analyse({.command = command, .cwd = "/home/user/app", .home = "/home/user"}, {library, Workspace()});
  }
  return 0;
}
