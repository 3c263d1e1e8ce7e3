#pragma once

#include <termios.h>

#include <string>
#include <string_view>

namespace riskgate {

// Single keys, with no Enter. Ctrl-C arrives as a key too, so that the terminal is always put back.
class Keyboard {
 public:
  Keyboard();
  ~Keyboard();
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;

  // One of the keys, or 'q' when the input ends.
  char choose(std::string_view keys);

 private:
  char next();

  termios saved_{};
  bool is_terminal_;
  std::string typed_;
};

}  // namespace riskgate
