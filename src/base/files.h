#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/os/disk.h"
#include "base/paths.h"

// base/ is the plumbing that every other library shares: text, JSON, paths, time and files. It knows nothing of calls
// or verdicts, and does no work at start-up, which the hook would pay for on every call.
//
// Only base/os/ makes system calls. Its headers hold no type of any system, so a port adds sources beside its own and
// changes no caller. This header adds whole files to os/disk.h.
namespace riskgate {

constexpr std::size_t k_default_file_limit = 256U << 20;

// Nothing when the file does not exist. Throws Error when it is unreadable, over the limit or no regular file,
// so that a FIFO cannot hold the reader.
std::optional<std::string> read_file_if_present(Path path, std::size_t limit = k_default_file_limit);
std::string read_file(Path path, std::size_t limit = k_default_file_limit);
// The same for a file that a person may have saved, in any encoding that decode_text() knows.
std::optional<std::string> read_text_if_present(Path path, std::size_t limit = k_default_file_limit);
std::string read_text(Path path, std::size_t limit = k_default_file_limit);
// All of it, or somewhat more than the limit.
std::string read_standard_input(std::size_t limit = k_default_file_limit);

// A reader sees the old content or the new, even after a crash. An existing file keeps its permissions, and a symlink
// keeps pointing at it.
void replace_file(Path path, std::string_view content, ReadableBy if_new = ReadableBy::everyone);

// Throws Error for a file that its owner made read-only and for a link to nowhere, both of which replace_file would
// pass.
void require_replaceable(Path path);

// Whether the paths lead to one file, by any spelling or link, or would once it is created.
bool same_file(Path one, Path other);

}  // namespace riskgate
