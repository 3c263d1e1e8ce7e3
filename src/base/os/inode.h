// What a faithful copy needs to know of a file, beyond its status.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "base/os/disk.h"

namespace riskgate {

struct FileOwner {
  std::uint32_t user = 0;
  std::uint32_t group = 0;
};

struct Inode {
  FileStatus status;
  FileOwner owner;
  std::size_t names = 1;  // More with hard links.
};

// Of a link itself. Nothing when it is absent or cannot be seen. On Windows only these permissions tell who may read
// it.
std::optional<Inode> inode_of(Path path);
// Of a link itself. Only root can give a file away, so anyone else sets at most the group.
void set_owner(Path path, FileOwner owner);

}  // namespace riskgate
