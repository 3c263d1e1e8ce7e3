#include "base/process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "base/files.h"
#include "base/text.h"

extern char** environ;

namespace riskgate {
namespace {

constexpr std::size_t k_output_limit = 64U << 20;

std::vector<char*> pointers_to(const std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

// A file rather than a pipe, so that a child that never reads cannot block us.
File input_file(std::string_view input) {
  if (input.empty()) return File(open("/dev/null", O_RDONLY | O_CLOEXEC));
  File file = temporary_file();
  if (!write_all(file.descriptor(), input) || lseek(file.descriptor(), 0, SEEK_SET) != 0) return File();
  return file;
}

std::optional<pid_t> spawn(const ProcessRequest& request, const File& input, const File& output, const File& errors) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input.descriptor(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output.descriptor(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, errors.descriptor(), STDERR_FILENO);
  pid_t child = 0;
  const int error = posix_spawn(&child, request.arguments.front().c_str(), &actions, nullptr,
                                pointers_to(request.arguments).data(), pointers_to(request.environment).data());
  posix_spawn_file_actions_destroy(&actions);
  return error == 0 ? std::optional(child) : std::nullopt;
}

struct Pipe {
  File reading;
  File writing;
};

Pipe open_pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) return {File(), File()};
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  return {File(ends[0]), File(ends[1])};
}

// Both at once, so that neither can fill up and hold the child.
bool read_to_end(const File& output, const File& errors, const Deadline& deadline, ProcessResult& result) {
  std::array<char, 16384> buffer{};
  std::array<pollfd, 2> sources{{{output.descriptor(), POLLIN, 0}, {errors.descriptor(), POLLIN, 0}}};
  const std::array<std::string*, 2> texts{&result.output, &result.errors};
  while (result.output.size() + result.errors.size() <= k_output_limit && !deadline.passed()) {
    if (poll(sources.data(), sources.size(), deadline.milliseconds_left()) <= 0) continue;
    for (std::size_t i = 0; i < sources.size(); ++i) {
      if (sources[i].revents == 0) continue;
      const ssize_t count = read(sources[i].fd, buffer.data(), buffer.size());
      if (count == 0) sources[i].fd = -1;
      if (count > 0) texts[i]->append(buffer.data(), static_cast<std::size_t>(count));
    }
    if (sources[0].fd < 0 && sources[1].fd < 0) return true;
  }
  return false;
}

// A child can close its output and go on running.
bool exits_in_time(pid_t child, const Deadline& deadline, int& status) {
  constexpr useconds_t k_pause = 50;
  pid_t ended = 0;
  while ((ended = waitpid(child, &status, WNOHANG)) == 0 && !deadline.passed()) usleep(k_pause);
  return ended == child;
}

}  // namespace

std::optional<std::string> environment_variable(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || trim(value).empty()) return std::nullopt;
  return std::string(trim(value));
}

void set_environment_variable(const char* name, const std::string& value) {
  if (value.empty()) {
    unsetenv(name);
  } else {
    setenv(name, value.c_str(), 1);
  }
}

std::vector<std::string> current_environment() {
  std::vector<std::string> variables;
  for (char** variable = environ; *variable != nullptr; ++variable) variables.emplace_back(*variable);
  return variables;
}

std::string own_executable() {
  char path[4096];
#ifdef __APPLE__
  std::uint32_t size = sizeof path;
  return _NSGetExecutablePath(path, &size) == 0 ? real_path(path).value_or("") : "";
#else
  const ssize_t length = readlink("/proc/self/exe", path, sizeof path);
  return {path, length > 0 ? static_cast<std::size_t>(length) : 0};
#endif
}

std::vector<std::string> find_on_path(std::string_view name) {
  const std::string folders = environment_variable("PATH").value_or("/usr/local/bin:/usr/bin:/bin");
  std::vector<std::string> found;
  for (const std::string_view folder : split(folders, ':')) {
    std::string path = join_path(folder, name);
    if (folder.starts_with('/') && access(path.c_str(), X_OK) == 0 && !is_folder(path))
      found.push_back(std::move(path));
  }
  return found;
}

std::optional<ProcessResult> run_process(const ProcessRequest& request, const Deadline& deadline) {
  const File input = input_file(request.input);
  Pipe output = open_pipe();
  Pipe errors = open_pipe();
  if (!input || !output.reading || !errors.reading) return std::nullopt;
  // Our copies of the writing ends close with this statement, or reading would never end.
  const std::optional<pid_t> child =
      spawn(request, input, File(std::move(output.writing)), File(std::move(errors.writing)));
  if (!child) return std::nullopt;

  ProcessResult result;
  int status = 0;
  if (!read_to_end(output.reading, errors.reading, deadline, result) || !exits_in_time(*child, deadline, status)) {
    kill(*child, SIGKILL);
    waitpid(*child, &status, 0);
    return std::nullopt;
  }
  result.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return result;
}

}  // namespace riskgate
