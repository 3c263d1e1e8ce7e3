// The paths that a search or a filter prints. Which they are is only known when it runs, but not where they lie.
#pragma once

#include <string>
#include <vector>

#include "analysis/core/value.h"

namespace riskgate {

// Some of the files at or below the roots. If there are `names`, which are globs, each file has one of them.
Values picked_below(const Values& roots, const std::vector<std::string>& names = {});
// Some of the files that git's pathspecs match. Without any, that is all below the working folder.
Values picked_by_pathspecs(const Values& pathspecs);
// What a filter leaves of a list of paths.
Values sifted(Values paths);

}  // namespace riskgate
