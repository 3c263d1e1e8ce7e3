// A reviews file, as `test` and `review` read it and add to it.
#include "measure/reviews/reviews.h"

#include <cmath>

#include "base/error.h"
#include "fuzz/input.h"
#include "gate/gate.h"
#include "measure/reviews/expired.h"
#include "measure/sources/locate.h"
#include "support/files.h"

namespace riskgate::fuzzing {
namespace {

std::optional<Reviews> reviews_in(const std::string& path) try { return Reviews({path}); } catch (const Error&) {
  return std::nullopt;
}

void weigh_draws(const Reviews& reviews) {
  for (const auto& [key, membership] : memberships(reviews.draws())) {
    require(std::isfinite(membership.sampling.spot_weight) && membership.place < membership.draw->members.size());
  }
}

void judge_kept_calls(const Reviews& reviews) {
  static const Gate k_gate({.judge = Judge::local}, {.home = "/home/user"});
  const ExpiredCalls expired = find_expired(reviews, {std::string(k_history_source)}, k_gate.places().home,
                                            [](const std::string&) { return false; });
  for (const PastCall& past : expired.kept) require(!k_gate.decide(past.call, Workspace()).needs_model());
  for (const StandIn& stand_in : expired.stand_ins) {
    require(stand_in.like.empty() || reviews.kept_calls().contains(stand_in.like));
  }
}

// Whatever state the file is in, a new answer is not lost, and can be taken back.
void answer_and_withdraw(Reviews& reviews) {
  const Labels before = reviews.labels_of("k1");
  reviews.add({{.call = "k1", .labels = {{"new subject", Label::yes}}, .reviewer = "me"}});
  require(Reviews({reviews.path()}).labels_of("k1").at("new subject") == Label::yes);
  reviews.undo("k1", "me");
  require(reviews.labels_of("k1") == before);
}

}  // namespace
}  // namespace riskgate::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace riskgate::fuzzing;
  const riskgate::testing::ScratchFolder scratch;
  std::optional<riskgate::Reviews> reviews = reviews_in(scratch.write("reviews.jsonl", text_of(data, size)));
  if (!reviews) return 0;
  weigh_draws(*reviews);
  judge_kept_calls(*reviews);
  answer_and_withdraw(*reviews);
  return 0;
}
