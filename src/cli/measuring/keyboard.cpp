#include "cli/measuring/keyboard.h"

#include "base/os/file.h"
#include "base/text.h"
#include "cli/terminal.h"

namespace riskgate {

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
    if (File::standard_input().read_onto(typed_, 64).value_or(0) == 0) return 'q';
    // An arrow key is an escape sequence that ends in a letter.
    typed_ = typed_.substr(0, typed_.find('\033'));
  }
  const char key = typed_.front();
  typed_.erase(0, 1);
  return key;
}

}  // namespace riskgate
