#pragma once

#include <string>
#include <string_view>

namespace riskgate {

// Something that went wrong on the way to a decision. docs/hook.md lists the names.
struct Failure {
  std::string name;       // "bad_config", "model_timeout".
  std::string message;    // What is wrong, where, and what to do. It may need redacting.
  bool must_fix = false;  // It will not pass by itself, so the user is told once a conversation.
};

// The limit that a call is past when memory runs out, and the failure that goes with it.
constexpr std::string_view k_too_little_memory = "there is not enough memory to read it";
inline Failure out_of_memory() { return {"out_of_memory", "memory ran out, or the system killed the check", true}; }

}  // namespace riskgate
