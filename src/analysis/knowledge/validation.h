#pragma once

#include <functional>
#include <string>

#include "analysis/knowledge/program.h"

namespace riskgate {

// Parses every subcommand, and throws Error for a rule that names an unknown verb, reader, flag or operand.
// `visit` gets each rule with its id.
void validate(const Program& program,
              const std::function<void(const ProgramRule&, const std::string&)>& visit = nullptr);

}  // namespace riskgate
