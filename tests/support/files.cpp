#include "support/files.h"

#include <unistd.h>

#include <cstdlib>
#include <filesystem>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"

namespace riskgate::testing {

std::string project_path(std::string_view relative) { return Path(RISKGATE_ROOT) / relative; }

std::optional<std::string> shared_file(std::string_view relative) {
  return read_file_if_present(Path(project_path("../shared")) / relative);
}

std::vector<Json> parse_json_lines(std::string_view text) {
  std::vector<Json> rows;
  for (const std::string_view line : split_lines(text)) rows.push_back(parse_json(line));
  return rows;
}

ScratchFolder::ScratchFolder()
    : path_(std::filesystem::canonical(std::filesystem::temp_directory_path()) / "riskgate-XXXXXX") {
  if (mkdtemp(path_.data()) == nullptr) fail_system("cannot create", path_);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string ScratchFolder::write(std::string_view relative, std::string_view content) const {
  std::string file = Path(path_) / relative;
  make_folders(Path(file).parent());
  replace_file(file, content);
  return file;
}

}  // namespace riskgate::testing
