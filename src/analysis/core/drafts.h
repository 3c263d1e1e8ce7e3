#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "analysis/core/git_drafts.h"
#include "analysis/core/stream.h"

namespace riskgate {

using PathSet = std::set<std::string, std::less<>>;

// Whether the set has the path or one of its folders.
bool covers(const PathSet& paths, std::string_view path);
// Whether the set has the path or something below it.
bool reaches_into(const PathSet& paths, const std::string& path);

// What the call itself has done to files so far, which the disk does not show yet.
struct Drafts {
  PathSet made;      // New files and folders.
  PathSet moved_in;  // Where something that was worth keeping has been moved to.
  std::map<std::string, Value, std::less<>> contents;
  std::map<std::string, Value, std::less<>> links;
  GitDrafts git;
};

}  // namespace riskgate
