#include "base/os/process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#else
#include <sys/auxv.h>
#endif

#include <array>
#include <csignal>
#include <cstdlib>

#include "base/os/file.h"
#include "base/os/variables.h"

extern char** environ;

namespace riskgate {
namespace {

void (*g_last_words)() = nullptr;

std::vector<char*> pointers_to(const std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) return;
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    reading = File(ends[0], true);
    writing = File(ends[1], true);
  }

  File reading;
  File writing;
};

// We keep the reading end of `input` open too, so that a child that leaves early causes us no SIGPIPE.
struct ChildPipes {
  Pipe input;
  Pipe output;
  Pipe errors;
};

std::optional<pid_t> spawn(const ProcessRequest& request, const ChildPipes& pipes) {
  if (!pipes.input.reading || !pipes.output.reading || !pipes.errors.reading) return std::nullopt;
  // Were it ignored, as our parent may have left it, the child's status would be lost.
  std::signal(SIGCHLD, SIG_DFL);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  if (!request.reads_our_input) posix_spawn_file_actions_adddup2(&actions, pipes.input.reading.handle(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, pipes.output.writing.handle(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, pipes.errors.writing.handle(), STDERR_FILENO);
  pid_t child = 0;
  const int error = posix_spawn(&child, request.arguments.front().c_str(), &actions, nullptr,
                                pointers_to(request.arguments).data(), pointers_to(request.environment).data());
  posix_spawn_file_actions_destroy(&actions);
  return error == 0 ? std::optional(child) : std::nullopt;
}

// Serves all three pipes at once, so that none can fill up and hold the child or us.
bool exchange_with(ChildPipes& pipes, std::string_view input, const Deadline& deadline, ProcessResult& result) {
  constexpr std::size_t k_piece = 4096;
  File& feed = pipes.input.writing;
  File& output = pipes.output.reading;
  File& errors = pipes.errors.reading;
  if (!input.empty()) fcntl(feed.handle(), F_SETFL, O_NONBLOCK);
  while (output || errors) {
    if (result.output.size() + result.errors.size() > k_process_output_limit || deadline.passed()) return false;
    if (input.empty()) feed = File();
    pollfd ends[] = {{feed.handle(), POLLOUT, 0}, {output.handle(), POLLIN, 0}, {errors.handle(), POLLIN, 0}};
    if (poll(ends, std::size(ends), deadline.milliseconds_left()) <= 0) continue;
    const ssize_t fed = ends[0].revents != 0 ? write(feed.handle(), input.data(), input.size()) : 0;
    if (fed > 0) input.remove_prefix(static_cast<std::size_t>(fed));
    if (ends[1].revents != 0 && output.read_onto(result.output, k_piece) == 0U) output = File();
    if (ends[2].revents != 0 && errors.read_onto(result.errors, k_piece) == 0U) errors = File();
  }
  return true;
}

// A child can close its output and go on running.
bool exits_in_time(pid_t child, const Deadline& deadline, int& status) {
  constexpr useconds_t k_pause = 50;
  pid_t ended = 0;
  while ((ended = waitpid(child, &status, WNOHANG)) == 0 && !deadline.passed()) usleep(k_pause);
  return ended == child;
}

// It runs a second time if the last words crash too, or hang.
[[noreturn]] void end_after_crash(int /*signal*/) {
  if (const auto last_words = std::exchange(g_last_words, nullptr)) {
    std::signal(SIGALRM, end_after_crash);
    alarm(1);
    last_words();
  }
  exit_at_once();
}

}  // namespace

std::span<char* const> prepare_process(int count, char** words) { return {words, static_cast<std::size_t>(count)}; }

std::string raw_variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

void set_raw_variable(const char* name, const std::string& value) {
  value.empty() ? unsetenv(name) : setenv(name, value.c_str(), 1);
}

std::vector<std::string> current_environment() {
  std::vector<std::string> variables;
  for (char** variable = environ; *variable != nullptr; ++variable) variables.emplace_back(*variable);
  return variables;
}

std::string own_executable() {
#ifdef __APPLE__
  char path[4096];
  std::uint32_t size = sizeof path;
  return _NSGetExecutablePath(path, &size) == 0 ? real_path(path).value_or("") : "";
#else
  // The kernel makes the entries of /proc/self for the first look, which would be a tenth of a call's time.
  const char* started_as = reinterpret_cast<const char*>(getauxval(AT_EXECFN));  // NOLINT(performance-no-int-to-ptr)
  if (std::optional<std::string> path = real_path(started_as)) return std::move(*path);
  return real_path("/proc/self/exe").value_or("");  // It was started through a descriptor, which is now closed.
#endif
}

std::optional<ProcessResult> run_process(const ProcessRequest& request, const Deadline& deadline) {
  ChildPipes pipes;
  const std::optional<pid_t> child = spawn(request, pipes);
  if (!child) return std::nullopt;
  // With our copies open, reading would never end.
  pipes.output.writing = File();
  pipes.errors.writing = File();

  ProcessResult result;
  const bool has_said_all = exchange_with(pipes, request.input, deadline, result);
  if (request.may_outlive_us) return has_said_all ? std::optional(result) : std::nullopt;
  int status = 0;
  if (!has_said_all || !exits_in_time(*child, deadline, status)) {
    kill(*child, SIGKILL);
    waitpid(*child, &status, 0);
    return std::nullopt;
  }
  result.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return result;
}

void survive_signals(void (*last_words)()) {
  g_last_words = last_words;
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // For when the crash is a full stack. Untouched, it costs nothing.
  static std::array<char, 256U << 10> spare;
  stack_t stack{};
  stack.ss_sp = spare.data();
  stack.ss_size = spare.size();
  sigaltstack(&stack, nullptr);
  struct sigaction action {};
  action.sa_handler = end_after_crash;
  action.sa_flags = SA_ONSTACK | SA_NODEFER;
  for (const int crash : {SIGSEGV, SIGBUS, SIGABRT, SIGILL, SIGFPE, SIGTRAP}) sigaction(crash, &action, nullptr);
}

void limit_lifetime(std::chrono::seconds from_now) { alarm(static_cast<unsigned>(from_now.count())); }

void release_standard_streams() {
  setsid();  // Or we would be killed along with our parent's group.
  const File nothing(open("/dev/null", O_RDWR), true);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (dup2(nothing.handle(), stream) < 0) close(stream);
  }
}

void exit_at_once() { _exit(0); }

}  // namespace riskgate
