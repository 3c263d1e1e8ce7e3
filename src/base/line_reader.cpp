#include "base/line_reader.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

#include "base/error.h"
#include "base/text.h"

namespace riskgate {

LineReader::LineReader(std::string path)
    : path_(std::move(path)), file_(open(path_.c_str(), O_RDONLY | O_CLOEXEC | O_NOCTTY)) {
  if (!file_) fail_system("cannot read", path_);
}

std::optional<std::string_view> LineReader::next() {
  while (const std::optional<std::string_view> raw = next_raw()) {
    ++line_number_;
    if (const std::string_view line = trim(without_bom(*raw)); !line.empty()) return line;
  }
  return std::nullopt;
}

std::optional<std::string_view> LineReader::next_raw() {
  bool too_long = false;
  std::size_t end = buffer_.find('\n', start_);
  while (end == std::string::npos) {
    buffer_.erase(0, std::exchange(start_, 0));
    too_long = too_long || buffer_.size() > k_longest_line;
    if (too_long) buffer_.clear();
    const std::size_t searched = buffer_.size();
    if (!fill()) {
      if (buffer_.empty() && !too_long) return std::nullopt;
      buffer_ += '\n';
    }
    end = buffer_.find('\n', searched);
  }
  const std::size_t start = std::exchange(start_, end + 1);
  if (too_long) ++overlong_;
  return std::string_view(buffer_).substr(start, too_long ? 0 : end - start);
}

bool LineReader::fill() {
  constexpr std::size_t k_block = 64U << 10;
  const std::size_t filled = buffer_.size();
  buffer_.resize(filled + k_block);
  ssize_t count = 0;
  while ((count = read(file_.descriptor(), buffer_.data() + filled, k_block)) < 0) {
    if (errno != EINTR) fail_system("cannot read", path_);
  }
  buffer_.resize(filled + static_cast<std::size_t>(count));
  return count > 0;
}

}  // namespace riskgate
