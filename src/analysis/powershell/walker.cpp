#include "analysis/run.h"

namespace riskgate {

Stream run_powershell(Context& context, Scope& scope, std::string_view /*text*/, const Stream& /*input*/) {
  context.add_gap(scope, Gap::Kind::opaque, "PowerShell");
  return Stream::unknown();
}

}  // namespace riskgate
