#include "base/worker.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <new>

#include "base/clock.h"

namespace riskgate {
namespace {

using Ending = WorkerOutcome::Ending;

// Statuses that nothing else in a worker exits with.
constexpr int k_worker_finished = 70;
constexpr int k_worker_starved = 71;
constexpr unsigned k_abandoned_seconds = 60;

// Comes before each report on the line.
struct ReportHeader {
  std::int64_t patience_ms = -1;  // Negative for no limit.
  std::size_t size = 0;
};

// It takes the place of any closed standard stream, so that no later descriptor is mistaken for one.
File open_null_device() {
  int descriptor = -1;
  do {
    descriptor = open("/dev/null", O_RDWR | O_CLOEXEC);
  } while (descriptor >= 0 && descriptor <= STDERR_FILENO);
  return File(descriptor);
}

int status_after(const std::function<void(Reporter&)>& work, Reporter& reporter) try {
  work(reporter);
  return k_worker_finished;
} catch (const std::bad_alloc&) {
  return k_worker_starved;
} catch (...) {
  return 1;
}

Ending ending_of(int exit_status) {
  if (exit_status == k_worker_finished) return Ending::finished;
  return exit_status == k_worker_starved ? Ending::out_of_memory : Ending::crashed;
}

Ending reap(pid_t worker) {
  int status = 0;
  while (waitpid(worker, &status, 0) < 0 && errno == EINTR) {
  }
  if (WIFEXITED(status)) return ending_of(WEXITSTATUS(status));
  return WTERMSIG(status) == SIGKILL ? Ending::out_of_memory : Ending::crashed;
}

// The waiting end of a worker's line.
class ReportReader {
 public:
  explicit ReportReader(File line) : line_(std::move(line)) {}

  // False when the worker's time ran out first.
  bool read_to_end() {
    std::array<char, 1024> chunk{};
    while (true) {
      pollfd waiting{line_.descriptor(), POLLIN, 0};
      const int ready = poll(&waiting, 1, deadline_ ? deadline_->milliseconds_left() : -1);
      if (ready == 0) return false;
      if (ready < 0) continue;
      const ssize_t count = read(line_.descriptor(), chunk.data(), chunk.size());
      if (count == 0) return true;
      if (count > 0) take_in({chunk.data(), static_cast<std::size_t>(count)});
    }
  }

  const std::string& latest() const { return latest_; }

 private:
  void take_in(std::string_view bytes) {
    pending_ += bytes;
    for (ReportHeader header; pending_.size() >= sizeof header; pending_.erase(0, sizeof header + header.size)) {
      std::memcpy(&header, pending_.data(), sizeof header);
      if (pending_.size() - sizeof header < header.size) return;
      latest_ = pending_.substr(sizeof header, header.size);
      if (header.patience_ms >= 0 && !deadline_) deadline_.emplace(std::chrono::milliseconds(header.patience_ms));
    }
  }

  File line_;
  std::string pending_;
  std::string latest_;
  std::optional<Deadline> deadline_;
};

WorkerOutcome work_here(const std::function<void(Reporter&)>& work) {
  Reporter reporter;
  const int status = status_after(work, reporter);
  return {ending_of(status), reporter.unsent()};
}

}  // namespace

void Reporter::report(std::string_view text, std::optional<std::chrono::milliseconds> patience) {
  if (!line_) {
    unsent_ = text;
    return;
  }
  if (patience) alarm(k_abandoned_seconds);
  const ReportHeader header{patience ? patience->count() : -1, text.size()};
  std::string message(reinterpret_cast<const char*>(&header), sizeof header);
  if (!write_all(line_.descriptor(), message.append(text))) _exit(1);
}

WorkerOutcome run_worker(const std::function<void(Reporter&)>& work) {
  const File nothing = open_null_device();
  std::array<int, 2> ends{};
  if (!nothing || pipe(ends.data()) != 0) return work_here(work);
  File reading(ends[0]);
  File writing(ends[1]);
  // Were it ignored, as our parent may have left it, the worker's status would be lost.
  std::signal(SIGCHLD, SIG_DFL);
  const pid_t worker = fork();
  if (worker < 0) return work_here(work);
  if (worker == 0) {
    reading = File();
    fcntl(writing.descriptor(), F_SETFD, FD_CLOEXEC);
    // Whoever reads our output would otherwise wait for an abandoned worker too.
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) dup2(nothing.descriptor(), stream);
    Reporter reporter(std::move(writing));
    _exit(status_after(work, reporter));
  }
  writing = File();
  ReportReader reader(std::move(reading));
  const Ending ending = reader.read_to_end() ? reap(worker) : Ending::abandoned;
  return {ending, reader.latest()};
}

}  // namespace riskgate
