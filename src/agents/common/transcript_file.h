#pragma once

#include <algorithm>
#include <cstddef>
#include <string>

#include "base/os/file.h"

namespace riskgate {

// Parts of a transcript, for the hook. Anything but a regular file reads as empty, so that a FIFO cannot hold it.
class TranscriptFile {
 public:
  explicit TranscriptFile(const std::string& path) : file_(path, File::Use::read) {
    if (const FileStatus status = file_.status(); status.is_regular) size_ = status.size;
  }

  std::size_t size() const { return size_; }

  // `start` must not lie past the file's end.
  std::string read(std::size_t start, std::size_t end) const {
    return file_.read_at(start, std::min(end, size_) - start).value_or("");
  }

 private:
  File file_;
  std::size_t size_ = 0;
};

}  // namespace riskgate
