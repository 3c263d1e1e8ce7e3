#include "store/once.h"

#include <memory>

#include "base/error.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/stall.h"
#include "base/text.h"
#include "store/state_path.h"

namespace riskgate {
namespace {

constexpr std::string_view k_single_yes_folder = "once";
constexpr Timestamp k_same_call_ms = 3000;

bool has_lapsed(const std::string& path) { return now() - status_of(path).modified > k_single_yes_lifetime; }

bool take_single_yes(const std::string& folder, const HeldCall& call) {
  for (const std::string& other : list_folder(folder)) {
    if (has_lapsed(Path(folder) / other)) remove_file(Path(folder) / other);
  }
  const std::string unused = Path(folder) / call.fingerprint;
  const std::string used =
      fmt::format("{}-{}-", call.fingerprint, sha256(call.conversation + '\n' + call.id).substr(0, 16));
  // Of several hooks at once, only one can rename it, and the others then see which call has it.
  if (!has_lapsed(unused) && rename_file(unused, Path(folder) / fmt::format("{}{}", used, now()))) return true;
  for (const std::string& other : list_folder(folder)) {
    if (!other.starts_with(used)) continue;
    if (!call.id.empty() || now() - k_same_call_ms <= parse_integer(other.substr(used.size())).value_or(0)) return true;
  }
  remove_empty_folder(folder);
  return false;
}

}  // namespace

void give_single_yes(const std::string& state_folder, std::string_view fingerprint) {
  if (state_folder.empty()) fail("{}", k_no_state_folder);
  const std::string folder = state_path(state_folder, k_single_yes_folder);
  make_folders(folder, ReadableBy::owner);
  replace_file(Path(folder) / fingerprint, "", ReadableBy::owner);
}

bool use_single_yes(const std::string& state_folder, const HeldCall& call) {
  const std::string folder = state_path(state_folder, k_single_yes_folder);
  // The folder exists only for an hour after a Yes, so most asks end here.
  if (folder.empty() || (is_at_hand(folder) && !path_exists(folder))) return false;
  const auto was_there = std::make_shared<bool>(false);
  const auto take = [=] { *was_there = take_single_yes(folder, call); };
  return ends_without_stalling(take) && *was_there;
}

}  // namespace riskgate
