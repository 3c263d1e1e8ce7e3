#pragma once

#include <string_view>

namespace riskgate {

// `*` matches any run of characters, slashes included, and `?` any one. Nothing else is special.
bool glob_matches(std::string_view pattern, std::string_view text);

// Whether any of the patterns, which are joined by `|`, matches.
bool any_glob_matches(std::string_view patterns, std::string_view text);

// `*` and `?` stay within one name of the path, and the name `**` stands for any number of names, or none.
bool path_glob_matches(std::string_view pattern, std::string_view path);

}  // namespace riskgate
