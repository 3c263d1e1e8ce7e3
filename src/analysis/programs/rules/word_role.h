#pragma once

#include <cstdint>

namespace riskgate {

// What one word of a command is to its program.
enum class WordRole : std::uint8_t {
  operand,  // Also the program, and a subcommand.
  flag,
  value,        // Of the flag before it.
  maybe_value,  // It follows a flag that is not known.
};

}  // namespace riskgate
