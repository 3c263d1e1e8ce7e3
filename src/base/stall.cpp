#include "base/stall.h"

#include <future>

#include "base/os/thread.h"

namespace riskgate {
namespace {

constexpr std::chrono::seconds k_stall{1};

thread_local std::future<void> g_latest_work;

}  // namespace

bool ends_without_stalling(std::function<void()> work, std::chrono::milliseconds may_wait) {
  if (disk_is_stalled()) return false;
  g_latest_work = start_thread(std::move(work));
  if (g_latest_work.wait_for(may_wait + k_stall) != std::future_status::ready) return false;
  g_latest_work.get();
  return true;
}

bool disk_is_stalled() {
  return g_latest_work.valid() && g_latest_work.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
}

}  // namespace riskgate
