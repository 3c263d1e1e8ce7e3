#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/os/system.h"

namespace riskgate {

// Single keys, with no Enter. Ctrl-C arrives as a key too, so that the terminal is always put back.
class Keyboard {
 public:
  Keyboard() = default;
  ~Keyboard() { put_back_(); }
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;

  // One of the keys, or 'q' when the input ends.
  char choose(std::string_view keys);

 private:
  char next();

  std::function<void()> put_back_ = take_single_keys();
  std::string typed_;
};

}  // namespace riskgate
