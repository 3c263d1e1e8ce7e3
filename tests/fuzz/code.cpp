#include <cstdint>
#include <string>

#include "analysis/analysis.h"
#include "analysis/programs/orm/orm.h"
#include "base/text.h"

// The input as Python, as JavaScript, as a Perl one-liner and as a migration.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace riskgate;
  static const Library k_library;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const std::string quoted = "'" + replace_all(text, "'", R"('\'')") + "'";
  const Workspace nothing;
  Action action{.cwd = "/home/user/app", .home = "/home/user"};
  for (const std::string interpreter : {"python3 -c ", "node -e ", "perl -e "}) {
    action.command = interpreter + quoted + " first";
    analyse(action, {k_library, nothing});
  }
  for (const auto language : {code::Language::python, code::Language::javascript, code::Language::other}) {
    sql::read_calls(text, language);
  }
  return 0;
}
