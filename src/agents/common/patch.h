#pragma once

#include <string_view>
#include <vector>

#include "facts/action.h"

namespace riskgate {

// The files of a patch for apply_patch, the tool that several agents give to OpenAI's models. Paths stay as written.
//
//   *** Add File: PATH      then lines that start with +
//   *** Delete File: PATH
//   *** Update File: PATH   then perhaps *** Move to: PATH, and hunks that each start with @@
//
// A mistake is passed over, so that a tool which forgives it changes no file unseen.
std::vector<FileEdit> edits_in_patch(std::string_view patch);

}  // namespace riskgate
