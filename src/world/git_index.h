// Git's index, read without git. The layout is that of gitformat-index(5).
#pragma once

#include <functional>
#include <string_view>

namespace riskgate {

// Visits each path from the top of the tree, as far as the bytes go and make sense.
void for_each_indexed_path(std::string_view index, const std::function<void(std::string_view)>& visit);

// Whether it is a whole index of version 2, which has no skip-worktree, and no entry is marked assume-unchanged.
bool is_plain_index(std::string_view index);

}  // namespace riskgate
