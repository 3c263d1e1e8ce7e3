#include "store/once.h"

#include <memory>

#include "base/error.h"
#include "base/files.h"
#include "base/stall.h"
#include "store/state_path.h"

namespace riskgate {
namespace {

constexpr std::string_view k_single_yes_folder = "once";

bool has_lapsed(const std::string& path) { return now() - status_of(path).modified > k_single_yes_lifetime; }

bool take_single_yes(const std::string& folder, const std::string& name) {
  for (const std::string& other : list_folder(folder)) {
    if (has_lapsed(Path(folder) / other)) remove_file(Path(folder) / other);
  }
  const bool was_there = !has_lapsed(Path(folder) / name) && remove_file(Path(folder) / name);
  remove_empty_folder(folder);
  return was_there;
}

}  // namespace

void give_single_yes(const std::string& state_folder, std::string_view fingerprint) {
  if (state_folder.empty()) fail("{}", k_no_state_folder);
  const std::string folder = state_path(state_folder, k_single_yes_folder);
  make_folders(folder, ReadableBy::owner);
  replace_file(Path(folder) / fingerprint, "", ReadableBy::owner);
}

bool use_single_yes(const std::string& state_folder, std::string_view fingerprint) {
  const std::string folder = state_path(state_folder, k_single_yes_folder);
  // The folder exists only while it holds a Yes, so most asks end here.
  if (folder.empty() || (is_at_hand(folder) && !path_exists(folder))) return false;
  const auto was_there = std::make_shared<bool>(false);
  const auto take = [=, name = std::string(fingerprint)] { *was_there = take_single_yes(folder, name); };
  return ends_without_stalling(take) && *was_there;
}

}  // namespace riskgate
