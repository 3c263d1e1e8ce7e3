#include "base/line_reader.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"

namespace riskgate {

LineReader::LineReader(Path path) : path_(path.text()), file_(path, File::Use::stream) {
  if (!file_) fail_system("cannot read", path_);
  // No program streams UTF-16, so such a file can be decoded whole.
  if (!fill() || !is_wide_text(buffer_)) return;
  buffer_ = read_text(path);
  file_ = File();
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
  const std::optional<std::size_t> count = file_ ? file_.read_onto(buffer_) : 0;
  if (!count) fail_system("cannot read", path_);
  return *count > 0;
}

}  // namespace riskgate
