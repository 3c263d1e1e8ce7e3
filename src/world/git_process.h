#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/clock.h"
#include "base/os/platform.h"
#include "world/repository.h"

namespace riskgate {

// What git is given on Windows, beside the folders of the user and of their config.
constexpr const char* k_gits_windows_variables[] = {"HOMEDRIVE", "HOMEPATH", "SystemRoot"};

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

struct FoundGit {
  std::string program;
  std::string path_variable;  // Its PATH.
};

// The first real git on PATH or in a usual place that lies in none of those folders.
std::optional<FoundGit> find_git(const std::vector<std::string>& shunned, const Platform& platform = k_platform);

// Runs a git that lies outside the project, with no lock taken and none of the programs that the repository's
// configuration names.
GitResult run_git(const Repository& repository, const std::vector<std::string>& arguments, const std::string& project,
                  const Deadline& deadline, std::string_view input = {});

}  // namespace riskgate
