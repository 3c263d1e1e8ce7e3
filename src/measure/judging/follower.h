#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "measure/judging/local_pool.h"

namespace riskgate {

// Follows each conversation of a transcript in order, so that its asks are those that a person would really have met.
// Nobody was asked then, so a call that ran counts as approved. Calls are judged alone first, on every core, and only
// those that the conversation could change are judged again. A logged call has had its conversation already.
class ConversationFollower {
 public:
  explicit ConversationFollower(std::vector<const Gate*> gates) : gates_(std::move(gates)) {}

  void follow(JudgedCall& call);

 private:
  void begin(const std::string& session);

  std::vector<const Gate*> gates_;
  std::string session_;
  std::string turn_;
  std::map<std::string, Fate> fates_;        // By tool_use_id.
  std::vector<Conversation> conversations_;  // One for each gate.
};

}  // namespace riskgate
