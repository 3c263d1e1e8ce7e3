#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace riskgate {

struct Ancestor {
  std::vector<std::string> arguments;  // Never empty.
  bool is_on_terminal = false;         // With both its standard input and its standard output.
};

// The process that started this one, then its parent, and so on, as far as they can be seen. Only a system with Linux's
// /proc shows any.
std::vector<Ancestor> own_ancestors(std::size_t most);

}  // namespace riskgate
