#pragma once

#include <cstddef>
#include <functional>
#include <future>

namespace riskgate {

// Not std::async, whose stack on macOS is a sixteenth of what the parsers have in the hook, and whose future waits when
// it is dropped. Where a limit allows no thread, the work is done at once.
std::future<void> start_thread(std::function<void()> work);

// For base/os/ alone. Each system starts a thread in its own way, and has it call run_thread_work().
constexpr std::size_t k_thread_stack = 8U << 20;
bool start_system_thread(void* work);
void run_thread_work(void* owned);

}  // namespace riskgate
