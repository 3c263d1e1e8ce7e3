#include "store/memory_file.h"

#include "base/error.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/os/file.h"
#include "base/stall.h"
#include "store/state_path.h"

#include <memory>

namespace riskgate {
namespace {

constexpr std::size_t k_largest_memory = 16U << 20;
constexpr Timestamp k_memory_lifetime = 14 * k_day;

std::string read_whole_memory(const std::string& path) try {
  return can_write(path) ? read_file_if_present(path, k_largest_memory).value_or("") : "";
} catch (const Error&) {
  return "";
}

}  // namespace

std::string memory_file(const std::string& state_folder, std::string_view conversation) {
  return conversation.empty() ? "" : state_path(state_folder, "memory/" + sha256(conversation).substr(0, 24));
}

std::string read_memory(const std::string& path) {
  if (path.empty()) return "";
  if (is_at_hand(path)) return read_whole_memory(path);
  const auto text = std::make_shared<std::string>();
  return ends_without_stalling([=] { *text = read_whole_memory(path); }) ? std::move(*text) : "";
}

bool append_to_memory(const std::string& path, std::string_view lines) try {
  File file(path, File::Use::append);
  if (!file && last_failure() == SystemFailure::absent) {
    make_folders(parent_path(path), ReadableBy::owner);
    file = File(path, File::Use::append);
  }
  const std::optional<std::size_t> end = file ? file.append(lines) : std::nullopt;
  if (!end || *end > k_largest_memory) remove_file(path);
  return end && *end == lines.size();
} catch (const Error&) {
  return false;
}

void expire_memories(const std::string& state_folder) {
  const std::string folder = state_path(state_folder, "memory");
  const Timestamp oldest = now() - k_memory_lifetime;
  for (const std::string& name : list_folder(folder)) {
    if (status_of(Path(folder) / name).modified < oldest) remove_file(Path(folder) / name);
  }
}

}  // namespace riskgate
