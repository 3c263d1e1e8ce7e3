#include "analysis/programs/secrets/listings.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "base/paths.h"

namespace riskgate {

Value with_listing(Value pattern, Listing listing) {
  pattern.origins.push_back(
      {.kind = Origin::Kind::listing, .listing = std::make_shared<const Listing>(std::move(listing))});
  return pattern;
}

void narrow_listings(Values& patterns, const ListingTest& test) {
  for (Value& pattern : patterns) {
    const Origin* origin = pattern.origin(Origin::Kind::listing);
    if (origin == nullptr) continue;
    const Listing narrower{origin->listing->folder, origin->listing->lead, test};
    pattern = with_listing(std::move(pattern), narrower);
  }
}

void forget_listings(Values& patterns) {
  for (Value& pattern : patterns)
    std::erase_if(pattern.origins, [](const Origin& origin) { return origin.kind == Origin::Kind::listing; });
}

Listed is_listed(const Value& pattern, std::string_view path, std::size_t size) {
  std::optional<Listed> listed;
  for (const Origin& origin : pattern.origins) {
    if (origin.kind != Origin::Kind::listing) continue;
    const Listing& listing = *origin.listing;
    // The pattern has been led elsewhere, as in "other/$f".
    const std::optional<std::string_view> below = path_below(path, listing.folder);
    const Listed here = below ? listing.test({*below, listing.lead + std::string(*below), size}) : Listed::maybe;
    listed = std::min(listed.value_or(Listed::yes), here);
  }
  return listed.value_or(Listed::maybe);
}

}  // namespace riskgate
