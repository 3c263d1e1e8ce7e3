#pragma once

#include <functional>
#include <future>

namespace riskgate {

// Not std::async, whose stack on macOS is a sixteenth of what the parsers have in the hook, and whose future waits when
// it is dropped. Where a limit allows no thread, the work is done at once.
std::future<void> start_thread(std::function<void()> work);

}  // namespace riskgate
