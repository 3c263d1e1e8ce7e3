#include "base/os/thread.h"

#include <memory>
#include <utility>

namespace riskgate {
namespace {

struct ThreadWork {
  std::function<void()> work;
  std::promise<void> done;
};

}  // namespace

void run_thread_work(void* owned) {
  const std::unique_ptr<ThreadWork> task(static_cast<ThreadWork*>(owned));
  try {
    // What the work holds is let go before anyone learns that it is done.
    std::exchange(task->work, nullptr)();
    task->done.set_value();
  } catch (...) {
    task->done.set_exception(std::current_exception());
  }
}

std::future<void> start_thread(std::function<void()> work) {
  auto* task = new ThreadWork{std::move(work)};
  std::future<void> done = task->done.get_future();
  if (!start_system_thread(task)) run_thread_work(task);
  return done;
}

}  // namespace riskgate
