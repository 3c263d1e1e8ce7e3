#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/clock.h"
#include "world/repository.h"

namespace riskgate {

// Why git gave no answer.
struct GitFailure {
  std::string name;  // For the log: git_missing, git_refused, git_timeout or git_failed.
  std::string message;
  bool must_fix = false;  // It will not pass by itself.
};

struct GitResult {
  std::string output;
  std::optional<GitFailure> failure;
};

// Runs a git that lies outside the project, with no lock taken and none of the programs that the repository's
// configuration names.
GitResult run_git(const Repository& repository, const std::vector<std::string>& arguments, const std::string& project,
                  const Deadline& deadline, std::string_view input = {});

}  // namespace riskgate
