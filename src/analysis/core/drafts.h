#pragma once

#include <functional>
#include <map>
#include <string>

#include "analysis/core/git_drafts.h"
#include "analysis/core/stream.h"
#include "world/path_set.h"

namespace riskgate {

// What the call itself has done to files so far, which the disk does not show yet.
struct Drafts {
  PathSet made;      // New files and folders.
  PathSet moved_in;  // Where something that was worth keeping has been moved to.
  std::map<std::string, Value, std::less<>> contents;
  std::map<std::string, Value, std::less<>> links;
  GitDrafts git;
};

}  // namespace riskgate
