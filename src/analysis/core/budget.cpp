#include "analysis/core/budget.h"

#include <fmt/core.h>

#include <algorithm>

namespace riskgate {
namespace {

constexpr std::size_t k_most_steps = 1'000'000;
constexpr std::size_t k_most_megabytes = 128;
constexpr std::size_t k_deepest_nesting = 200;

}  // namespace

void Budget::spend(std::size_t steps) {
  steps_ += steps;
  if (steps_ > k_most_steps) throw LimitReached{"following it takes more than a million steps"};
}

void Budget::spend_bytes(std::size_t bytes) {
  bytes_ += bytes;
  if (bytes_ > k_most_megabytes << 20) throw LimitReached{fmt::format("it expands past {} MB", k_most_megabytes)};
}

Budget::Nesting::Nesting(Budget& budget, std::string_view name) : budget_(budget) {
  budget.spend();
  if (budget.open_.size() == k_deepest_nesting) {
    throw LimitReached{fmt::format("it nests more than {} levels deep", k_deepest_nesting)};
  }
  budget.open_.emplace_back(name);
}

bool Budget::Nesting::is_recursive() const {
  const std::vector<std::string>& open = budget_.open_;
  return std::count(open.begin(), open.end(), open.back()) > 1;
}

}  // namespace riskgate
