#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/clock.h"

namespace riskgate {

// Holds back requests to one endpoint after repeated failures, so that an outage does not tax every command.
// Shared between processes through a small file. Without the file, or when its disk stalls, there is no pause.
class Pause {
 public:
  Pause(const std::string& state_folder, std::string_view endpoint);

  // While requests should wait: the last failure's message.
  std::optional<std::string> reason(Timestamp time) const;
  void note_failure(std::string_view message, Timestamp time) const;
  void note_success() const;

 private:
  std::string path_;
};

}  // namespace riskgate
