// What git would ignore, where git cannot be asked: the call has written the list, or makes the repository.
#pragma once

#include <string>
#include <string_view>

#include "analysis/core/context.h"

namespace riskgate {

// Whether a pathspec or a line of .gitignore picks the path, which is relative to the same folder.
bool pattern_picks(std::string_view pattern, std::string_view path);

// By the lists from the path's folder up to the root. Without `reads_disk`, only by what the call adds to them.
bool is_on_ignore_list(Context& context, const std::string& root, const std::string& path, bool reads_disk);

}  // namespace riskgate
