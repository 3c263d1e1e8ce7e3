#include "store/restores.h"

#include "base/error.h"
#include "base/os/file.h"
#include "store/log.h"
#include "store/state_path.h"

namespace riskgate {
namespace {

constexpr std::string_view k_restores_file = "restores.jsonl";

}  // namespace

void note_restore(const std::string& state_folder, const Json& restore) {
  const std::string path = state_path(state_folder, k_restores_file);
  const File file(path, File::Use::append);
  if (!file || !file.append(restore.dump() + '\n')) fail_system("cannot write", path);
}

std::vector<Json> read_restores(const std::string& state_folder) {
  std::vector<Json> restores;
  read_log_file(state_path(state_folder, k_restores_file),
                [&](Json&& restore) { restores.push_back(std::move(restore)); });
  return restores;
}

}  // namespace riskgate
