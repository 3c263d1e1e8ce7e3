#pragma once

#include <string_view>

#include "analysis/core/context.h"

namespace riskgate::bash {

// $name, $1, $@ and the other special parameters.
Values read_parameter(Context& context, const Scope& scope, std::string_view name);

// ${name<operation><operand>} for one value of the parameter.
Value apply_operation(Context& context, const Scope& scope, Value value, std::string_view operation,
                      const Value& operand);

}  // namespace riskgate::bash
