#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/clock.h"

// This process, and those that it starts. It never forks to carry on, which macOS and Windows do not allow.
namespace riskgate {

constexpr char k_path_separator = ':';  // Between the folders of PATH.
constexpr std::string_view k_system_path = "/usr/local/bin:/usr/bin:/bin";

// Trimmed. Blank counts as unset.
std::optional<std::string> environment_variable(const char* name);
// An empty value unsets it.
void set_environment_variable(const char* name, const std::string& value);
// This process's variables, as NAME=VALUE: now, and before it changed any.
std::vector<std::string> current_environment();
std::vector<std::string> starting_environment();

// Every executable of that name in the absolute folders of PATH, in order.
std::vector<std::string> find_on_path(std::string_view name);

// The absolute path of this program. Empty when the system will not tell.
std::string own_executable();

struct ProcessRequest {
  std::vector<std::string> arguments;    // The first is the program's path. No shell takes part.
  std::vector<std::string> environment;  // All that it gets, as NAME=VALUE.
  std::string input;
  bool reads_our_input = false;  // In place of `input`.
  // It is waited for only until it lets go of its output. It is never killed, and its exit code stays unknown.
  bool may_outlive_us = false;
};

struct ProcessResult {
  int exit_code = 0;  // 128 plus the signal, when one ended it.
  std::string output;
  std::string errors;  // Its standard error.
};

// Nothing when the program cannot start, or is killed for passing the deadline or 64 MB of output.
std::optional<ProcessResult> run_process(const ProcessRequest& request, const Deadline& deadline);

// From now on a closed stream or a limit on file size ends in a failed write, and a crash, be it a full stack, ends in
// `last_words` and exit status 0. Those get one second.
void survive_signals(void (*last_words)());
// Has the system kill this process then, unless this is called again. Only that ends a wait for a lost network share.
void limit_lifetime(std::chrono::seconds from_now);
// Lets go of the standard streams, so that whoever reads them waits no longer.
void release_standard_streams();
// With status 0, and without the work of freeing anything.
[[noreturn]] void exit_at_once();

}  // namespace riskgate
