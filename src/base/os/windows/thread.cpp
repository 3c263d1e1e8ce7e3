#include "base/os/thread.h"

#include "base/os/windows/win32.h"

namespace riskgate {
namespace {

DWORD WINAPI enter_thread(void* work) {
  run_thread_work(work);
  return 0;
}

}  // namespace

bool start_system_thread(void* work) {
  return static_cast<bool>(win32::owning(
      CreateThread(nullptr, k_thread_stack, enter_thread, work, STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr)));
}

}  // namespace riskgate
