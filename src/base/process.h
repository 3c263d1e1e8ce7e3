#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/clock.h"

namespace riskgate {

// Trimmed. Blank counts as unset.
std::optional<std::string> environment_variable(const char* name);
// An empty value unsets it.
void set_environment_variable(const char* name, const std::string& value);
// This process's variables, as NAME=VALUE.
std::vector<std::string> current_environment();

// Every executable of that name in the absolute folders of PATH, in order.
std::vector<std::string> find_on_path(std::string_view name);

// The absolute path of this program. Empty when the system will not tell.
std::string own_executable();

struct ProcessRequest {
  std::vector<std::string> arguments;    // The first is the program's path. No shell takes part.
  std::vector<std::string> environment;  // All that it gets, as NAME=VALUE.
  std::string input;
};

struct ProcessResult {
  int exit_code = 0;  // 128 plus the signal, when one ended it.
  std::string output;
  std::string errors;  // Its standard error.
};

// Nothing when the program cannot start, or is killed for passing the deadline or 64 MB of output.
std::optional<ProcessResult> run_process(const ProcessRequest& request, const Deadline& deadline);

}  // namespace riskgate
