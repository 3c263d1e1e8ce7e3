#include "support/files.h"

#include <filesystem>
#include <random>

#include "base/error.h"
#include "base/files.h"
#include "base/os/inode.h"
#include "base/os/process.h"
#include "base/text.h"

namespace riskgate::testing {

// Wine shows this machine's files on drive Z.
std::string project_path(std::string_view relative) {
  return Path(k_on_windows ? "Z:" RISKGATE_ROOT : RISKGATE_ROOT) / relative;
}

bool is_private(const std::string& path) { return (inode_of(path).value().status.permissions & 077U) == 0; }

std::optional<std::string> shared_file(std::string_view relative) {
  return read_file_if_present(Path(project_path("../shared")) / relative);
}

std::vector<Json> parse_json_lines(std::string_view text) {
  std::vector<Json> rows;
  for (const std::string_view line : split_lines(text)) rows.push_back(parse_json(line));
  return rows;
}

ScratchFolder::ScratchFolder() {
  const std::string temp = real_path(environment_variable(k_platform.temp_variable).value_or("/tmp")).value();
  std::random_device chance;
  path_ = fmt::format("{}/riskgate-{:08x}{:08x}", temp, chance(), chance());
  make_folders(path_, ReadableBy::owner);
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
