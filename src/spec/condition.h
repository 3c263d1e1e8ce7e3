#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "base/json.h"
#include "spec/pattern.h"
#include "spec/rule.h"

namespace riskgate {

enum class Band : std::uint8_t { low, medium, high };

// A condition with its names resolved. Its views and pointers are into the spec's document.
struct Condition {
  enum class Kind : std::uint8_t { all, any, negation, check, input, question, rule };
  enum class Test : std::uint8_t { exists, equals, differs, among, matches, range, band };

  Kind kind = Kind::all;  // With no members, so that a condition left out holds.
  std::vector<Condition> members;
  std::size_t index = 0;  // Of the check or question.
  std::string_view path;  // Of the input.

  Test test = Test::exists;
  const Json* operand = nullptr;
  double at_least = -std::numeric_limits<double>::infinity();
  double at_most = std::numeric_limits<double>::infinity();
  Band band = Band::low;
  std::optional<Pattern> pattern;
  std::shared_ptr<const Rule> rule;
};

}  // namespace riskgate
