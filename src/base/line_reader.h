#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/os/file.h"

namespace riskgate {

// Streams a file of any size, or a pipe, in memory that only the longest line decides.
class LineReader {
 public:
  static constexpr std::size_t k_longest_line = 24U << 20;

  // Throws Error when the file cannot be read.
  explicit LineReader(Path path);

  // The next line that is not blank, trimmed, and valid until the next call. Only LF ends a line.
  std::optional<std::string_view> next();
  std::size_t line_number() const { return line_number_; }
  // How many lines were passed over for being longer than the limit.
  std::size_t overlong() const { return overlong_; }

 private:
  std::optional<std::string_view> next_raw();
  bool fill();

  std::string path_;
  File file_;
  std::string buffer_;
  std::size_t start_ = 0;
  std::size_t line_number_ = 0;
  std::size_t overlong_ = 0;
};

}  // namespace riskgate
