#pragma once

#include <string>
#include <string_view>

#include "base/os/platform.h"
#include "base/path.h"

namespace riskgate {

constexpr std::string_view k_no_state_folder = k_on_windows ? "there is no home folder; set USERPROFILE or LOCALAPPDATA"
                                                            : "there is no home folder; set HOME or XDG_STATE_HOME";

// Empty, which names no file, when there is no state folder. The bare name would be a file of the project's.
inline std::string state_path(std::string_view state_folder, std::string_view name) {
  return state_folder.empty() ? "" : Path(state_folder) / name;
}

}  // namespace riskgate
