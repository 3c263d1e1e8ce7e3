#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "base/files.h"

// Work done in a forked copy of this process, so that the original can still act when the copy is killed or hangs.
// A thread or a timer would not do: a process cannot even exit while one of its threads waits on a frozen disk.
namespace riskgate {

// The worker's line to the process that waits for it.
class Reporter {
 public:
  explicit Reporter(File line = File()) : line_(std::move(line)) {}

  // Replaces the earlier report. With `patience`, the worker is waited for that much longer at most, whatever it
  // reports later. A worker that nobody waits for any more ends here.
  void report(std::string_view text, std::optional<std::chrono::milliseconds> patience = std::nullopt);
  // For a child of the worker, which must not keep the line open.
  void hang_up() { line_ = File(); }
  // The latest report that was made with no line.
  const std::string& unsent() const { return unsent_; }

 private:
  File line_;
  std::string unsent_;
};

struct WorkerOutcome {
  enum class Ending : std::uint8_t {
    finished,
    abandoned,      // Its time ran out. It is left to go on, for a minute at most.
    out_of_memory,  // It threw std::bad_alloc, or got SIGKILL, which is how the system takes memory back.
    crashed,
  };
  Ending ending = Ending::finished;
  std::string report;  // The latest. Empty when there was none.
};

// The worker has /dev/null for output, and exits without freeing anything. Where no process can be started, the work is
// done in this one.
WorkerOutcome run_worker(const std::function<void(Reporter&)>& work);

}  // namespace riskgate
