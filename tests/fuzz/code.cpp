#include <cstdint>

#include "analysis/languages/code/code.h"
#include "analysis/programs/commands.h"

// The input as Python, as JavaScript and as a Perl one-liner.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace riskgate;
  static const Library k_library;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const Workspace nothing;
  const Action action{.cwd = "/home/user/app", .home = "/home/user"};
  const AnalysisSetup setup{k_library, nothing};
  Context context(action, setup);
  Scope scope;
  scope.cwd = context.locator.start();
  try {
    run_python(context, scope, text, {});
    run_javascript(context, scope, text, {});
    run_command(context, scope, {Value::of("perl"), Value::of("-e"), Value::of(text)}, {});
  } catch (const LimitReached&) {
    return 0;
  }
  return 0;
}
