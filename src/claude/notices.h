#pragma once

#include <string>
#include <vector>

#include "gate/failure.h"

namespace riskgate {

// What the user must be told beside a call, each thing once a conversation.
class Notices {
 public:
  // Keeps the warnings, and the failures that the user must fix.
  void add(const std::vector<Failure>& failures, const std::vector<std::string>& warnings);

  bool empty() const { return notices_.empty(); }

  // Shadow mode's child has nobody to tell, so it leaves its notices for the next call.
  void hand_over(const std::string& state_folder) const;
  void take_over(const std::string& state_folder);

  // Those that this conversation has not seen, as redacted lines. From now on they count as seen.
  std::string unseen(const std::string& state_folder, const std::string& conversation) const;

 private:
  std::vector<Failure> notices_;
};

}  // namespace riskgate
