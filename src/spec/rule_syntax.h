#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/json.h"

namespace riskgate {

enum class Comparison : std::uint8_t { equal, unequal, at_most, at_least, less, greater, in, not_in };

struct RuleNode {
  enum class Kind : std::uint8_t { constant, column, list, minus, chain, negation, all, any };

  Kind kind = Kind::constant;
  Json value;  // A constant, or a column's name.
  std::vector<RuleNode> operands;
  std::vector<Comparison> comparisons;  // In a chain, one between each two operands.
};

// Throws Error, saying what was expected and where.
RuleNode parse_rule(std::string_view text);

}  // namespace riskgate
