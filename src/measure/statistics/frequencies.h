#pragma once

#include <cstddef>
#include <map>

// A table of values with how often each occurs. Unlike medians, such tables can be added up.
namespace riskgate {

template <typename Value>
std::size_t total_of(const std::map<Value, std::size_t>& frequencies) {
  std::size_t total = 0;
  for (const auto& [value, count] : frequencies) total += count;
  return total;
}

// Ranks count from 1. Zero where there is no such rank.
template <typename Value>
Value value_at_rank(const std::map<Value, std::size_t>& frequencies, std::size_t rank) {
  for (const auto& [value, count] : frequencies) {
    if (rank <= count) return value;
    rank -= count;
  }
  return 0;
}

}  // namespace riskgate
