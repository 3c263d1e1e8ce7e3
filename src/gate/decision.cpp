#include "gate/decision.h"

#include <algorithm>
#include <array>

namespace riskgate {
namespace {

constexpr auto k_answerers =
    std::to_array<std::string_view>({"gate", "check", "trusted", "local", "store", "model", "none"});

}  // namespace

std::string_view name_of(AnsweredBy who) { return k_answerers[static_cast<std::size_t>(who)]; }

bool always_asks(std::string_view answered_by) {
  const auto found = std::find(k_answerers.begin(), k_answerers.end(), answered_by);
  return always_asks(static_cast<AnsweredBy>(found - k_answerers.begin()));
}

const Verdict* Decision::verdict_on(const Question& question) const {
  for (const LocalVerdict& local : verdicts) {
    if (local.question == &question) return &local.verdict;
  }
  return nullptr;
}

}  // namespace riskgate
