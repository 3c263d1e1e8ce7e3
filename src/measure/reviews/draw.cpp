#include "measure/reviews/draw.h"

#include <algorithm>
#include <map>

#include "base/hash.h"

namespace riskgate {
namespace {

// The members up to the last one that the sample takes. Stops included, they are a random sample of all.
std::size_t count_spot_checks(const Draw& draw) {
  std::size_t count = 0;
  for (std::size_t passed = 0; count < draw.members.size() && passed < draw.sample; ++count) {
    if (!draw.members[count].stopped) ++passed;
  }
  return count;
}

}  // namespace

std::string rank_of(std::string_view key, std::string_view seed) {
  // A key is a digest already.
  return seed.empty() ? std::string(key) : sha256(std::string(seed).append(key));
}

Draw make_draw(std::vector<Draw::Member> members, std::size_t sample, std::string_view seed) {
  std::map<std::string, Draw::Member> ranked;
  for (Draw::Member& member : members) {
    std::string rank = rank_of(member.key, seed);
    ranked.emplace(std::move(rank), std::move(member));
  }
  Draw draw{.sample = sample};
  std::string keys;
  for (auto& [rank, member] : ranked) {
    keys += member.key;
    draw.members.push_back(std::move(member));
  }
  draw.id = sha256(keys).substr(0, 8);
  return draw;
}

std::unordered_map<std::string_view, Membership> memberships(const std::vector<Draw>& draws) {
  std::unordered_map<std::string_view, Membership> all;
  std::size_t passed_stratum = 0;
  for (const Draw& draw : draws) {
    const std::size_t spot_checks = count_spot_checks(draw);
    for (std::size_t index = 0, passed = 0; index < draw.members.size(); ++index) {
      const auto& [key, stopped] = draw.members[index];
      const double spot_weight = index < spot_checks ? static_cast<double>(draw.members.size()) / spot_checks : 0;
      const Sampling sampling{passed_stratum + (stopped ? 1 : 0), stopped || spot_weight > 0, spot_weight};
      all.emplace(key, Membership{&draw, sampling, passed});
      if (!stopped) ++passed;
    }
    passed_stratum += 2;
  }
  return all;
}

}  // namespace riskgate
