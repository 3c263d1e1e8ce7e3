#include <algorithm>

#include "analysis/languages/powershell/cmdlets.h"
#include "analysis/languages/powershell/walker.h"

namespace riskgate::powershell {

Values Positions::many(std::string_view parameter, std::size_t spared) {
  const std::size_t left = call_.arguments.operands.size() - next_;
  Values values = take(parameter, left - std::min(spared, left));
  return values.empty() ? items_of(call_.input) : values;
}

Values Positions::take(std::string_view parameter, std::size_t count) {
  Values values = call_.values(parameter);
  if (!values.empty()) return values;
  const Values& operands = call_.arguments.operands;
  for (; values.size() < count && next_ < operands.size(); ++next_) values.push_back(operands[next_]);
  return values;
}

}  // namespace riskgate::powershell
