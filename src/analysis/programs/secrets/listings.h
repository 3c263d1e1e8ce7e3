// Which files a program such as find has listed, beyond what its pattern says.
//
// Most listings are only looked at, so the disk is left alone until the files are opened. Until then the tests travel
// with the pattern, as one of its origins.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "analysis/core/value.h"

namespace riskgate {

// In this order, so that `and` is the least and `or` the greatest.
enum class Listed : std::uint8_t { no, maybe, yes };

struct ListedFile {
  std::string_view below;  // Its path below the listed folder.
  std::string printed;
  std::size_t size = 0;
};
using ListingTest = std::function<Listed(const ListedFile&)>;

struct Listing {
  std::string folder;  // Absolute.
  std::string lead;    // What is printed before each path below it.
  ListingTest test;
};

Value with_listing(Value pattern, Listing listing);

// For a filter that the paths pass through.
void narrow_listings(Values& patterns, const ListingTest& test);
void forget_listings(Values& patterns);

// Of a file that the pattern matches. Without a listing, nothing more is known.
Listed is_listed(const Value& pattern, std::string_view path, std::size_t size);

}  // namespace riskgate
