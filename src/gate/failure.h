#pragma once

#include <string>

namespace riskgate {

// Something that went wrong on the way to a decision. docs/hook.md lists the names.
struct Failure {
  std::string name;       // "bad_config", "model_timeout".
  std::string message;    // What is wrong, where, and what to do. It may need redacting.
  bool must_fix = false;  // It will not pass by itself, so the user is told once a conversation.
};

}  // namespace riskgate
