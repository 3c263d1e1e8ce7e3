// What a faithful copy needs to know of a file, beyond its status.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/os/file.h"

namespace riskgate {

struct FileOwner {
  std::uint32_t user = 0;
  std::uint32_t group = 0;
};

// On Linux, an access list is one too.
struct ExtendedAttribute {
  std::string name;
  std::string value;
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

// One system call for a file that has none. Windows has none.
std::vector<ExtendedAttribute> attributes_of(Path path);
// Sets those that the disk takes, on a file or folder that has just been made. Any access list that it has inherited
// goes, since that could let in people whom the original kept out.
void set_attributes(const File& file, const std::vector<ExtendedAttribute>& attributes);

// Says whether it worked.
bool make_hard_link(Path path, Path existing);

}  // namespace riskgate
