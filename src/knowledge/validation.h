#pragma once

#include <functional>
#include <string>

#include "knowledge/program.h"

namespace riskgate {

// Gets a rule, its id, and the names of the flags and operands that it can use.
using VisitRule = std::function<void(const ProgramRule&, const std::string&, const std::vector<std::string_view>&)>;

// Throws Error for a rule that names an unknown verb, reader, flag or operand.
// Without `visit`, subcommands that no added file touches are left out.
void validate(const Program& program, const VisitRule& visit = nullptr);

}  // namespace riskgate
