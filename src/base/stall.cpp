#include "base/stall.h"

#include <atomic>
#include <condition_variable>
#include <exception>
#include <memory>
#include <mutex>
#include <system_error>
#include <thread>

namespace riskgate {
namespace {

constexpr std::chrono::seconds k_stall{1};

std::atomic<int> g_stalled_errands{0};

struct Errand {
  std::function<void()> work;
  std::exception_ptr error;
  std::mutex mutex;
  std::condition_variable ending;
  bool ended = false;
  bool given_up = false;

  void run() {
    try {
      work();
    } catch (...) {
      error = std::current_exception();
    }
    const std::lock_guard lock(mutex);
    ended = true;
    if (given_up) --g_stalled_errands;
    ending.notify_one();
  }

  bool ends_within(std::chrono::milliseconds patience) {
    std::unique_lock lock(mutex);
    given_up = !ending.wait_for(lock, patience, [this] { return ended; });
    if (given_up) ++g_stalled_errands;
    return !given_up;
  }
};

}  // namespace

bool ends_without_stalling(std::function<void()> work, std::chrono::milliseconds may_wait) {
  if (disk_is_stalled()) return false;
  const auto errand = std::make_shared<Errand>();
  errand->work = std::move(work);
  std::thread thread;
  try {
    thread = std::thread([errand] { errand->run(); });
  } catch (const std::system_error&) {
    errand->run();  // A limit on processes or memory allows no thread.
  }
  if (!errand->ends_within(may_wait + k_stall)) {
    thread.detach();
    return false;
  }
  if (thread.joinable()) thread.join();
  if (errand->error) std::rethrow_exception(errand->error);
  return true;
}

bool disk_is_stalled() { return g_stalled_errands > 0; }

}  // namespace riskgate
