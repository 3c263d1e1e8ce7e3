#include "base/os/thread.h"

#include <pthread.h>

#include <memory>
#include <utility>

namespace riskgate {
namespace {

struct ThreadWork {
  std::function<void()> work;
  std::promise<void> done;
};

void* run_and_delete(void* owned) {
  const std::unique_ptr<ThreadWork> task(static_cast<ThreadWork*>(owned));
  try {
    // What the work holds is let go before anyone learns that it is done.
    std::exchange(task->work, nullptr)();
    task->done.set_value();
  } catch (...) {
    task->done.set_exception(std::current_exception());
  }
  return nullptr;
}

}  // namespace

std::future<void> start_thread(std::function<void()> work) {
  auto* task = new ThreadWork{std::move(work)};
  std::future<void> done = task->done.get_future();
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, 8U << 20);
  pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
  if (pthread_t thread{}; pthread_create(&thread, &attributes, run_and_delete, task) != 0) run_and_delete(task);
  pthread_attr_destroy(&attributes);
  return done;
}

}  // namespace riskgate
