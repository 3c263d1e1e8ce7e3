#pragma once

#include <optional>

namespace riskgate {

// Empty while it depends on an answer that is not there.
using Truth = std::optional<bool>;

inline Truth negate(Truth truth) { return truth ? Truth(!*truth) : truth; }

// "Any" when true is decisive, and "all" when false is.
template <typename Members, typename Test>
Truth combine_truths(const Members& members, bool decisive, Test test) {
  Truth result = !decisive;
  for (const auto& member : members) {
    const Truth truth = test(member);
    if (truth == decisive) return decisive;
    if (!truth) result.reset();
  }
  return result;
}

}  // namespace riskgate
