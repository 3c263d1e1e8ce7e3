#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/clock.h"
#include "base/os/platform.h"

// This process, and those that it starts. It never forks to carry on, which macOS and Windows do not allow.
namespace riskgate {

// The first thing that main() calls. It gives the words of the command line, in UTF-8.
std::span<char* const> prepare_process(int count, char** words);

// Trimmed. Blank counts as unset.
std::optional<std::string> environment_variable(const char* name);
// The same for one that names a place, in the spelling of Path::spelled_here().
std::optional<std::string> folder_variable(const char* name);
// An empty value unsets it.
void set_environment_variable(const char* name, const std::string& value);
// This process's variables, as NAME=VALUE: now, and before it changed any.
std::vector<std::string> current_environment();
std::vector<std::string> starting_environment();

// Every executable of that name in the absolute folders of a list such as PATH, in order.
std::vector<std::string> find_in_folders(std::string_view folders, std::string_view name);
std::vector<std::string> find_on_path(std::string_view name);

// The absolute path of this program. Empty when the system will not tell.
std::string own_executable();

struct ProcessRequest {
  std::vector<std::string> arguments;    // The first is the program's path. No shell takes part.
  std::vector<std::string> environment;  // All that it gets, as NAME=VALUE.
  std::string input;
  bool reads_our_input = false;  // In place of `input`, or on Windows after it.
  // It is waited for only until it lets go of its output. It is never killed, and its exit code stays unknown.
  bool may_outlive_us = false;
};

struct ProcessResult {
  int exit_code = 0;  // 128 plus the signal, when one ended it.
  std::string output;
  std::string errors;  // Its standard error.
};

constexpr std::size_t k_process_output_limit = 64U << 20;

// Nothing when the program cannot start, or is killed for passing the deadline or that limit.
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
