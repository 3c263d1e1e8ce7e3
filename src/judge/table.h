// The rows of config/judge.txt, wording.txt and approvals.txt: conditions on facts, then cells.
#pragma once

#include <string_view>
#include <vector>

#include "judge/judge.h"

namespace riskgate {

struct Row {
  std::vector<Facts> needs_one_of;
  Facts forbids;
  std::string_view levels;
  std::string_view kind;
  std::string_view loss;
  std::string_view safer;

  bool holds(const Facts& facts) const;
  Level level(Concern concern) const;
  bool tells() const { return levels.starts_with("told"); }
};

// The heading is the name_of a verb or of a kind of gap.
const std::vector<Row>& policy_rows(std::string_view heading);
const std::vector<Row>& wording_rows(Verb verb);
const std::vector<Row>& approval_rows(Verb verb);  // `kind` says how long a Yes lasts.

// The first row of the policy that holds.
const Row& find_row(std::string_view heading, const Facts& facts);

}  // namespace riskgate
