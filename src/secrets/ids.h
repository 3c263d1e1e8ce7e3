#pragma once

#include <cstddef>
#include <string_view>

#include "secrets/line.h"

namespace riskgate::secrets {

// Whether the random-looking word from `start` to `end` names a thing, such as a commit, volume or namespace.
// A key can look just the same, so it takes a UUID's form, a name that says so, or a program that deals in ids.
bool is_id(std::string_view text, std::size_t start, std::size_t end, ShellLine& line);

}  // namespace riskgate::secrets
