#include "cli/measuring/keyboard.h"

#include <unistd.h>

#include "base/text.h"
#include "cli/terminal.h"

namespace riskgate {

Keyboard::Keyboard() : is_terminal_(tcgetattr(STDIN_FILENO, &saved_) == 0) {
  termios raw = saved_;
  raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | ISIG);
  raw.c_cc[VMIN] = 1;
  raw.c_cc[VTIME] = 0;
  // Keys that were typed before a call was shown must not answer it.
  if (is_terminal_) tcsetattr(STDIN_FILENO, TCSAFLUSH, &raw);
}

Keyboard::~Keyboard() {
  if (is_terminal_) tcsetattr(STDIN_FILENO, TCSANOW, &saved_);
}

char Keyboard::choose(std::string_view keys) {
  flush_output();
  while (true) {
    const char key = to_lower(next());
    if (key == '\003' || key == '\004') return 'q';
    if (contains(keys, key)) return key;
  }
}

char Keyboard::next() {
  while (typed_.empty()) {
    char bytes[64];
    const ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    if (count <= 0) return 'q';
    // An arrow key is an escape sequence that ends in a letter.
    const std::string_view chunk(bytes, static_cast<std::size_t>(count));
    typed_ = chunk.substr(0, chunk.find('\033'));
  }
  const char key = typed_.front();
  typed_.erase(0, 1);
  return key;
}

}  // namespace riskgate
