#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "measure/statistics/estimate.h"

namespace riskgate {

// "Every stop, a random sample of the rest, and as many of those that the judge was unsure of", since most misses are
// among the last. It lists all calls that it was made from, as the gate then judged them, so that neither a later spec
// nor later calls change what a label stands for.
struct Draw {
  struct Member {
    std::string key;
    bool stopped = false;
    bool unsure = false;  // Of one that passed. A draw of 0.1.0 has none.
  };

  std::string id;
  std::vector<Member> members;  // In random order.
  std::size_t sample = 0;       // The first that many passed members are drawn, and the first that many unsure ones.
};

// A call's place in a random order, which depends only on its key and the seed.
std::string rank_of(std::string_view key, std::string_view seed);

Draw make_draw(std::vector<Draw::Member> members, std::size_t sample, std::string_view seed);

struct Membership {
  const Draw* draw = nullptr;
  Sampling sampling;
  std::size_t place = 0;  // A passed member is drawn by any larger sample than this.
};

// By key, with views into the draws. A call that is in several belongs to the first.
std::unordered_map<std::string_view, Membership> memberships(const std::vector<Draw>& draws);

}  // namespace riskgate
