#pragma once

#include <optional>
#include <string>
#include <vector>

namespace riskgate {

// `check` takes a command, and a file's name would be judged as an unknown program, with no objection.
// This gives the file when it is one of JSON, or "-". For other files it throws Error, or warns, with what to type.
std::optional<std::string> call_file_among(const std::vector<std::string>& operands);

}  // namespace riskgate
