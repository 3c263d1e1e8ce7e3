#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "analysis/core/git_drafts.h"
#include "analysis/core/stream.h"
#include "world/path_set.h"

namespace riskgate {

// What the call itself has done to files so far, which the disk does not show yet.
struct Drafts {
  PathSet made;                                        // New files and folders.
  PathSet moved_in;                                    // Where something that was worth keeping has been moved to.
  std::multimap<std::string, std::string> moves;       // From where, by destination.
  PathSet read;                                        // By Python or JavaScript.
  std::map<std::string, Value, std::less<>> contents;  // By real path.
  // Of the files that were written through a link, as all in /tmp are on macOS.
  std::map<std::string, std::string, std::less<>> real_paths;
  std::map<std::string, Value, std::less<>> links;
  GitDrafts git;
  std::map<std::string, Value, std::less<>> switches;  // The latest choice of a cluster, profile or the like.
  std::map<long long, std::string> tunnels;            // Where each local port leads.
  // The folder in which the shell stays, since the one that it was just told to enter is absent.
  std::optional<Value> failed_cd;
  // Such an absent folder that an earlier command may have made, and where the shell stays if none has.
  std::optional<std::pair<std::string, Value>> doubtful_cd;
  bool goes_on_after_cd = false;     // Whether it has failed or not.
  bool stops_on_failure = false;     // As after `set -e`.
  bool has_code_with_holes = false;  // So it may not do what it seems to.

  // Null when the call has not written it.
  const Value* content_at(const std::string& path) const {
    const auto real = real_paths.find(path);
    const auto found = contents.find(real == real_paths.end() ? path : real->second);
    return found == contents.end() ? nullptr : &found->second;
  }
};

}  // namespace riskgate
