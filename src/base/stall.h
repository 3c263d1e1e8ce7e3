#pragma once

#include <chrono>
#include <functional>

namespace riskgate {

// Does a little work on a disk that may have stalled, on a thread of its own, and says whether it ended within a second
// after the time that it `may_wait` on purpose. Work that did not is left running, so it must own all that it touches.
// Until it ends, further work is refused at once. What the work throws in time is thrown here.
bool ends_without_stalling(std::function<void()> work, std::chrono::milliseconds may_wait = {});

// Whether some such work is still left running.
bool disk_is_stalled();

}  // namespace riskgate
