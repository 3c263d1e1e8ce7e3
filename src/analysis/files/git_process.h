#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/repository.h"
#include "base/clock.h"

namespace riskgate {

// Runs a git that lies outside the project, with no lock taken and none of the programs that the repository's
// configuration names. Gives its output when it succeeds in time.
std::optional<std::string> run_git(const Repository& repository, const std::vector<std::string>& arguments,
                                   const std::string& project, const Deadline& deadline);

}  // namespace riskgate
