// The names in an archive. Nothing is unpacked.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace riskgate {

struct ArchiveMember {
  std::string name;  // As it is stored, so it may be absolute or lead upward.
  std::size_t size = 0;
  std::optional<std::uint32_t> checksum;  // The CRC-32 of its content. A link or a folder has none.
};

// Gives fewer bytes where the file ends.
using ReadBytes = std::function<std::string(std::size_t offset, std::size_t count)>;

// Of a zip file, or of a tar file that is plain or gzipped. Nothing for any other file, for a damaged one, and for one
// that takes too much work to list.
std::optional<std::vector<ArchiveMember>> members_of_archive(const ReadBytes& read, std::size_t file_size);

}  // namespace riskgate
