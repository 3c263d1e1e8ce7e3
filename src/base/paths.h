#pragma once

#include <optional>
#include <string>
#include <string_view>

// Paths as text, in the spelling of any platform. Nothing here touches the disk.
namespace riskgate {

bool is_absolute(std::string_view path);

// With forward slashes and no `.`, `..` or trailing slash. It starts with `/`, `c:/`, or `~` on another machine.
std::string absolute_path(std::string_view folder, std::string_view path);

// One spelling for each place, to compare and classify by: in lower case, since many disks ignore case, with Git Bash
// and WSL drives as `c:/` and without macOS's `/private`.
std::string comparable_path(std::string_view absolute);

// The rest of the path below the folder, empty for the folder itself. Nothing when it lies elsewhere.
std::optional<std::string_view> path_below(std::string_view path, std::string_view folder);
inline bool is_within(std::string_view path, std::string_view folder) { return path_below(path, folder).has_value(); }

// The same below anyone's home folder. Both paths are in their comparable spelling.
std::optional<std::string_view> below_a_home(std::string_view path, std::string_view own_home);

// What follows the last slash or backslash.
std::string_view last_name(std::string_view path);

// Without its folder, Windows extension or package version: tools/Tool.exe and tool@latest are both `tool`.
std::string program_name(std::string_view word);

// Whether the name ends in a file's extension. It stands in for the disk where that cannot be asked.
bool looks_like_file(std::string_view path);

}  // namespace riskgate
