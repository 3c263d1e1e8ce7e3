#include "analysis/code/code.h"

namespace riskgate {

Stream run_python(Context& context, Scope& scope, std::string_view /*text*/, const Stream& input) {
  context.add_gap(scope, Gap::Kind::opaque, "Python code");
  return input.derived();
}

Stream run_javascript(Context& context, Scope& scope, std::string_view /*text*/, const Stream& input) {
  context.add_gap(scope, Gap::Kind::opaque, "JavaScript code");
  return input.derived();
}

}  // namespace riskgate
