#include "base/os/thread.h"

#include <pthread.h>

namespace riskgate {
namespace {

void* enter_thread(void* work) {
  run_thread_work(work);
  return nullptr;
}

}  // namespace

bool start_system_thread(void* work) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, k_thread_stack);
  pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
  pthread_t thread{};
  const int error = pthread_create(&thread, &attributes, enter_thread, work);
  pthread_attr_destroy(&attributes);
  return error == 0;
}

}  // namespace riskgate
