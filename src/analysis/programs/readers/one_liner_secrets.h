#pragma once

#include <string_view>

#include "analysis/programs/rules/firing.h"

namespace riskgate {

// The secrets that a line of Perl, Ruby or PHP prints, of the files and variables that it names.
// Values are not followed: code that prints, and only measures or tests nothing, is taken to print what it reads.
Stream secrets_printed_by(const Firing& call, std::string_view code);

}  // namespace riskgate
