#pragma once

#include <cstddef>
#include <string_view>

namespace riskgate::secrets {

// In a command a value ends before anything that a shell would run. In data it does not: see data.h.
enum class Reading { command, data };

struct Stretch {
  std::size_t start;  // Never inside a word.
  std::size_t end;
};

// The next few words from `from` on that may be a secret or announce one. Empty, at the end, when there are none.
// Most text has few, and passing over the rest costs about a nanosecond a byte.
Stretch next_cue(std::string_view text, std::size_t from, Reading reading);

}  // namespace riskgate::secrets
