// Times whole processes for the benchmark. It is small because a child's peak memory starts at its parent's.
// Each line of input is a file for the child's input, then its program and arguments, separated by tabs.
// Each line of output is microseconds, peak kilobytes, page faults, the wait status and the bytes printed.
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <cstdio>
#include <cstring>

extern char** environ;

namespace {

bool time_one(const char* input, char** words) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) return false;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input, O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  for (const int end : ends) posix_spawn_file_actions_addclose(&actions, end);

  const auto start = std::chrono::steady_clock::now();
  pid_t child = 0;
  if (posix_spawn(&child, words[0], &actions, nullptr, words, environ) != 0) return false;
  close(ends[1]);
  // Like Claude Code, this waits for the output to close as well as for the exit.
  static std::array<char, 4096> buffer;
  long printed = 0;
  for (ssize_t count = 0; (count = read(ends[0], buffer.data(), buffer.size())) > 0;) printed += count;
  int status = 0;
  rusage usage{};
  wait4(child, &status, 0, &usage);
  const std::chrono::duration<double, std::micro> taken = std::chrono::steady_clock::now() - start;

  close(ends[0]);
  posix_spawn_file_actions_destroy(&actions);
  return std::printf("%.1f %ld %ld %d %ld\n", taken.count(), usage.ru_maxrss, usage.ru_minflt, status, printed) > 0;
}

}  // namespace

int main() {
  static std::array<char, 8192> line;
  while (std::fgets(line.data(), line.size(), stdin) != nullptr) {
    std::array<char*, 64> words{};
    char* word = std::strtok(line.data(), "\t\n");
    for (std::size_t i = 0; word != nullptr && i + 1 < words.size(); word = std::strtok(nullptr, "\t\n"))
      words[i++] = word;
    if (words[1] == nullptr || !time_one(words[0], &words[1])) return 1;
  }
  return 0;
}
