#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>

namespace riskgate {

using PathSet = std::set<std::string, std::less<>>;

// Whether the set has the path or one of its folders.
bool covers(const PathSet& paths, std::string_view path);
// Whether the set has the path or something below it.
bool reaches_into(const PathSet& paths, const std::string& path);

}  // namespace riskgate
