#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.h"

namespace riskgate::testing {

// A path below the project's root.
std::string project_path(std::string_view relative);

// Whether only its owner may read it.
bool is_private(const std::string& path);

// A file of outside data that the project may not hold, from ../shared. Tests skip where it is absent.
std::optional<std::string> shared_file(std::string_view relative);

std::vector<Json> parse_json_lines(std::string_view text);

// A new folder that is removed with this object.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::string& path() const { return path_; }
  // Creates the file and its folders, and returns its path.
  std::string write(std::string_view relative, std::string_view content) const;

 private:
  std::string path_;
};

}  // namespace riskgate::testing
