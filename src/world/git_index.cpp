#include "world/git_index.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>

namespace riskgate {
namespace {

constexpr std::size_t k_index_header = 12;
constexpr std::size_t k_sha1_size = 20;
constexpr std::size_t k_sha256_size = 32;

std::size_t number_at(std::string_view bytes, std::size_t at, std::size_t size) {
  std::size_t number = 0;
  for (const char byte : bytes.substr(at, size)) number = number << 8U | static_cast<unsigned char>(byte);
  return number;
}

// As git writes the offsets of a pack.
std::size_t take_varying_number(std::string_view bytes, std::size_t& at) {
  std::size_t number = 0;
  while (at < bytes.size()) {
    const auto byte = static_cast<unsigned char>(bytes[at++]);
    number |= byte & 0x7FU;
    if (byte < 0x80U) break;
    number = (number + 1) << 7U;
  }
  return number;
}

// Visits each entry's path and flags, and gives what follows the last. With the wrong size of hash, the paths are not
// where they should be.
template <typename Visit>
std::optional<std::string_view> read_entries(std::string_view index, std::size_t hash_size, Visit visit) {
  constexpr std::size_t k_status_size = 40;
  constexpr std::size_t k_length_mask = 0xFFF;
  constexpr std::size_t k_extended = 0x4000;
  if (index.size() < k_index_header) return std::nullopt;
  const bool is_compressed = number_at(index, 4, 4) == 4;
  std::string path;
  std::size_t entry = k_index_header;
  for (std::size_t left = number_at(index, 8, 4); left > 0; --left) {
    std::size_t at = entry + k_status_size + hash_size;
    if (at + 2 > index.size()) return std::nullopt;
    const std::size_t flags = number_at(index, at, 2);
    at += (flags & k_extended) != 0 ? 4 : 2;
    // Version 4 says how much of the end of the path before it goes.
    path.resize(is_compressed ? path.size() - std::min(take_varying_number(index, at), path.size()) : 0);
    const std::size_t end = index.find('\0', at);
    if (end == std::string_view::npos) return std::nullopt;
    path += index.substr(at, end - at);
    if (path.empty() || path.size() != (flags & k_length_mask)) return std::nullopt;
    visit(path, flags);
    entry = is_compressed ? end + 1 : entry + ((end - entry + 8) & ~std::size_t{7});
  }
  return index.substr(std::min(entry, index.size()));
}

}  // namespace

void for_each_indexed_path(std::string_view index, const std::function<void(std::string_view)>& visit) {
  for (const std::size_t hash_size : {k_sha1_size, k_sha256_size}) {
    if (read_entries(index, hash_size, [&](std::string_view path, std::size_t /*flags*/) { visit(path); })) return;
  }
}

bool is_plain_index(std::string_view index) {
  constexpr std::size_t k_assumed_unchanged = 0x8000;
  std::size_t any_flags = 0;
  const auto rest =
      read_entries(index, k_sha1_size, [&](std::string_view /*path*/, std::size_t flags) { any_flags |= flags; });
  return rest && number_at(index, 4, 4) == 2 && (any_flags & k_assumed_unchanged) == 0 && !rest->empty() &&
         !rest->starts_with("link");
}

}  // namespace riskgate
