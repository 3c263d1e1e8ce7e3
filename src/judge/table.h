// The rows of config/judge.txt, wording.txt and approvals.txt: conditions on facts, then cells.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "judge/judge.h"

namespace riskgate {

struct Row {
  static constexpr std::size_t k_most_needs = 3;

  std::array<Facts, k_most_needs> needs_one_of{};  // Those that are not used are empty, and come last.
  Facts forbids;
  std::array<Level, 4> levels{};  // For each Concern.
  bool tells = false;
  std::string_view kind;
  std::string_view loss;
  std::string_view safer;

  bool holds(const Facts& facts) const;
  Level level(Concern concern) const { return levels[static_cast<std::size_t>(concern)]; }
};

// The heading is the name_of a verb or of a kind of gap.
std::span<const Row> policy_rows(std::string_view heading);
std::span<const Row> wording_rows(Verb verb);
std::span<const Row> approval_rows(Verb verb);  // `kind` says how long a Yes lasts.

// The first row of the policy that holds.
const Row& find_row(std::string_view heading, const Facts& facts);

}  // namespace riskgate
