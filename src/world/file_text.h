#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace riskgate {

// How many bytes of a script, dump or the like are read.
constexpr std::size_t k_text_limit = 256U << 10;

struct FileText {
  std::string text;      // In UTF-8, with no byte order mark.
  bool is_whole = true;  // Otherwise it ends with the last whole statement or line that was read.
};

// Decodes a file's first `limit` bytes. Nothing when there are more, and they do not start with text.
std::optional<FileText> text_of_file(std::string bytes, std::size_t limit);

}  // namespace riskgate
