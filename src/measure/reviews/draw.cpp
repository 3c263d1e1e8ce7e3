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

// Among the passed members.
double share_of_sure(const Draw& draw) {
  Tally sure;
  for (const Draw::Member& member : draw.members) {
    if (!member.stopped) sure.add(!member.unsure);
  }
  return sure.share();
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
  constexpr std::size_t k_sure = 0, k_stops = 1, k_unsure = 2, k_strata = 3;
  std::size_t first_stratum = 0;
  for (const Draw& draw : draws) {
    const std::size_t spot_checks = count_spot_checks(draw);
    const double sure_share = share_of_sure(draw);
    for (std::size_t index = 0, passed = 0, unsure = 0; index < draw.members.size(); ++index) {
      const Draw::Member& member = draw.members[index];
      const double spot_weight = index < spot_checks ? static_cast<double>(draw.members.size()) / spot_checks : 0;
      Membership membership{&draw, {first_stratum + k_stops, true, spot_weight}};
      if (member.unsure) {
        membership = {&draw, {first_stratum + k_unsure, unsure < draw.sample, spot_weight, 1}, unsure};
      } else if (!member.stopped) {
        membership = {&draw, {first_stratum + k_sure, passed < draw.sample, spot_weight, sure_share}, passed};
      }
      all.emplace(member.key, membership);
      if (!member.stopped) ++passed;
      if (member.unsure) ++unsure;
    }
    first_stratum += k_strata;
  }
  return all;
}

}  // namespace riskgate
