#include "cli/outputs.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "cli/wiring.h"
#include "spec/load.h"
#include "store/log.h"
#include "store/state_path.h"

namespace riskgate {
namespace {

bool is_page_or_nothing(const std::string& path) {
  const std::optional<std::string> real = real_path(path);
  if (!real) return true;
  const std::string name = to_lower(*real);
  if (name.ends_with(".html") || name.ends_with(".htm")) return true;
  const std::string text = read_file(path);
  return text.empty() || text.starts_with("<!doctype html>");
}

}  // namespace

OutputGuard::OutputGuard(const Config& config, const Places& places) {
  const std::string project = current_project();
  protect(places.config_file(), "your config");
  protect(machine_policy_file(), "the machine's policy");
  protect(Path(project) / ".riskgate/config.toml", "the project's config");
  protect(config.model.api_key_file, "the model's key");
  protect(config.model.ca_file, "the model's certificates");
  protect(state_path(places.state_folder, "answers.sqlite"), "the store of answers");
  protect_folder(log_folder(places.state_folder), "part of the log");
  for (const std::string& file : event_files(places.state_folder)) protect(file, "part of the log");
  protect_folder(places.knowledge_folder(), "command knowledge");
  protect_folder(Path(project) / ".riskgate/commands", "command knowledge");
  if (!path_exists(config.spec)) return;
  protect(config.spec, "the spec");
  protect(measuring_file_for(config.spec), "the spec's measuring file");
}

void OutputGuard::protect(const std::string& path, const std::string& role) {
  if (!path.empty()) files_.push_back({path, role});
}

void OutputGuard::protect_folder(const std::string& folder, const std::string& role) {
  if (folder.empty()) return;
  folders_.push_back({folder, role});
  for (const std::string& name : list_folder(folder)) protect(Path(folder) / name, role);
}

void OutputGuard::claim(const std::string& path, const std::string& role) {
  if (path.empty()) fail("the name of {} is empty", role);
  const auto refuse = [&](const Kept& kept) {
    fail("cannot write {} to {}, which is {}. Name another file.", role, path, kept.role);
  };
  for (const Kept& file : files_) {
    if (same_file(path, file.path)) refuse(file);
  }
  for (const Kept& folder : folders_) {
    if (same_file(path, Path(folder.path) / Path(path).name())) refuse(folder);
  }
  protect(path, role);
}

void OutputGuard::claim_page(const std::string& path) {
  claim(path, "the page");
  if (!is_page_or_nothing(path)) fail("{} exists and is no page, so it is not replaced. Name another file.", path);
}

}  // namespace riskgate
