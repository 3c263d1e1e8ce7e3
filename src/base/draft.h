#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>

#include "base/files.h"

namespace riskgate {

// A file that has no name until it is whole, so that not even SIGKILL leaves a part of it behind.
// Everything throws Error.
class Draft {
 public:
  Draft(std::string path, mode_t mode);

  void write(std::string_view bytes);
  // Gives it its name in one step, in place of any file that has it. That file's owner and permissions are kept, and
  // so is a symlink to it.
  void publish();

 private:
  bool link_as(const std::string& path) const;
  bool copy_as(const std::string& path) const;
  bool settle(const File& file) const;
  bool rename_from(const std::string& interim) const;

  std::string path_;
  std::string target_;  // Through any symlink.
  mode_t mode_;
  File file_;
};

}  // namespace riskgate
