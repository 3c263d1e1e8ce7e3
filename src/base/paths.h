#pragma once

#include "base/path.h"

// Path's methods as functions, for the analysis, which holds its paths as text.
namespace riskgate {

inline std::string join_path(Path folder, std::string_view name) { return folder / name; }
inline std::string_view parent_path(Path path) { return path.parent().text(); }
inline std::string_view file_name(std::string_view path) { return Path(path).name(); }
inline std::string_view last_name(Path path) { return path.last_name(); }
inline bool is_absolute(Path path) { return path.is_absolute(); }
inline std::string absolute_path(Path folder, Path path) { return path.normalised(folder); }
inline std::string comparable_path(Path path) { return path.comparable(); }
inline std::optional<std::string_view> path_below(Path path, Path folder) { return path.below(folder); }
inline bool is_within(Path path, Path folder) { return path.is_within(folder); }
inline std::optional<std::string_view> below_a_home(Path path, Path own_home) { return path.below_a_home(own_home); }
inline std::string program_name(Path word) { return word.program_name(); }
inline bool looks_like_file(Path path) { return path.looks_like_file(); }

}  // namespace riskgate
