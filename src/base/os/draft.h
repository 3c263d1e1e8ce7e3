#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/os/file.h"
#include "base/os/inode.h"

namespace riskgate {

// A file that has no name until it is whole, so that a killed process leaves no part of it behind.
// Everything throws Error.
class Draft {
 public:
  Draft(Path path, ReadableBy if_new);

  void write(std::string_view bytes);
  // Gives it its name in one step, in place of any file that has it. That file's owner and permissions are kept, and
  // so is a symlink to it.
  void publish();
  // The same for the copy of a file: it gets the original's owner, permissions, time and attributes, and does not
  // wait for the disk. Unless it `replaces`, a file that has the name stays.
  void publish_copy(const Inode& original, std::vector<ExtendedAttribute> attributes, bool replaces);

 private:
  // Each system has its own.
  static File start_in(const std::string& folder);
  void take_name(bool replaces);

  std::string path_;
  std::string target_;  // Through any symlink.
  ReadableBy if_new_;
  std::optional<Inode> original_;
  std::vector<ExtendedAttribute> attributes_;
  File file_;
};

}  // namespace riskgate
