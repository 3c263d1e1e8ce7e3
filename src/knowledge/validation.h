#pragma once

#include <functional>
#include <string>

#include "knowledge/program.h"

namespace riskgate {

// Throws Error for a rule that names an unknown verb, reader, flag or operand. `visit` gets each rule with its id.
// Without it, subcommands that no added file touches are left out.
void validate(const Program& program,
              const std::function<void(const ProgramRule&, const std::string&)>& visit = nullptr);

}  // namespace riskgate
