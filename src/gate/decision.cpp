#include "gate/decision.h"

#include <array>

namespace riskgate {

std::string_view name_of(AnsweredBy who) {
  static constexpr auto k_names =
      std::to_array<std::string_view>({"gate", "check", "trusted", "local", "store", "model", "none"});
  return k_names[static_cast<std::size_t>(who)];
}

const Verdict* Decision::verdict_on(const Question& question) const {
  for (const LocalVerdict& local : verdicts) {
    if (local.question == &question) return &local.verdict;
  }
  return nullptr;
}

}  // namespace riskgate
