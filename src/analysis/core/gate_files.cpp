#include "analysis/core/gate_files.h"

#include <algorithm>

#include "base/files.h"
#include "base/glob.h"
#include "base/os/system.h"
#include "base/paths.h"
#include "base/text.h"
#include "embedded/agents_words.h"

namespace riskgate {
namespace {

constexpr std::string_view k_projects_gate_files[] = {".riskgate", ".riskgate/config.toml", ".claude/settings.json",
                                                      ".claude/settings.local.json"};

// A search at any depth, as by find, which enters hidden folders too.
bool is_search(std::string_view pattern) { return contains(pattern, "/**"); }

bool is_named_like_settings(std::string_view path) {
  const std::string_view ending = path.substr(path.rfind('.') + 1);
  return equals_ignoring_case(ending, "json") || equals_ignoring_case(ending, "toml");
}

}  // namespace

GateFiles::GateFiles(const std::vector<std::string>& own_paths, const std::string& home,
                     const std::vector<std::string>& projects, const Workspace& workspace)
    : workspace_(workspace), home_(home), users_(own_paths), projects_(projects) {
  std::string usual = join_path(home, ".claude/settings.json");
  if (std::find(users_.begin(), users_.end(), usual) == users_.end()) users_.push_back(std::move(usual));
  projects_.erase(std::unique(projects_.begin(), projects_.end()), projects_.end());
}

void GateFiles::add_if_present(const std::string& path, std::vector<std::string>& found) const {
  // One system call, where resolving takes one for each name of the path.
  if (!exists(path)) return;
  if (std::optional<std::string> real = workspace_.resolve_links(path)) found.push_back(std::move(*real));
}

std::vector<std::string> GateFiles::own_candidates() const {
  std::vector<std::string> paths;
  for (const std::string& path : users_) {
    // Our own folders are left alone, since no verdict may wait for the disk that holds the state.
    if (file_name(path) != "riskgate") paths.push_back(path);
  }
  for (const std::string& project : projects_) {
    for (const std::string_view name : k_projects_gate_files) paths.push_back(join_path(project, name));
  }
  return paths;
}

const std::vector<std::string>& GateFiles::beyond_settings() const {
  if (beyond_settings_) return *beyond_settings_;
  std::vector<std::string>& found = beyond_settings_.emplace();
  for (const std::string& path : own_candidates()) {
    const FileStatus status = workspace_.status(path).value_or(FileStatus());
    // Links above a file do not change its name.
    if (!status.exists() || (status.is_regular && is_named_like_settings(path))) continue;
    if (std::optional<std::string> real = workspace_.resolve_links(path)) found.push_back(std::move(*real));
  }
  return found;
}

const std::vector<std::string>& GateFiles::existing() const {
  if (existing_) return *existing_;
  std::vector<std::string>& found = existing_.emplace();
  for (const std::string& path : own_candidates()) add_if_present(path, found);
  for (std::string_view name : embedded::k_hook_settings.rows()) {
    if (consume_prefix(name, "~/")) {
      add_if_present(join_path(home_, name), found);
      continue;
    }
    for (const std::string& project : projects_) add_if_present(join_path(project, name), found);
  }
  return found;
}

bool GateFiles::include(std::string_view real_path) const {
  // Every write comes here, and most are of sources.
  const std::vector<std::string>& files = is_named_like_settings(real_path) ? existing() : beyond_settings();
  return std::any_of(files.begin(), files.end(), [&](const std::string& file) { return is_within(real_path, file); });
}

bool GateFiles::held_by(const std::string& folder) const {
  const std::string pattern = comparable_path(folder);
  const auto is_held = [&](const std::string& gate_file) {
    const std::string file = comparable_path(gate_file);
    if (is_search(pattern)) return path_glob_matches(join_path(pattern, "**"), file);
    return is_within(file, pattern) || wildcards_match(pattern, file, Wildcards::leading_folder);
  };
  if (std::any_of(users_.begin(), users_.end(), is_held)) return true;
  if (std::any_of(existing().begin(), existing().end(), is_held)) return true;
  // Of another project, or of one package among many.
  if (file_name(folder) != ".claude") return exists(join_path(folder, ".riskgate"));
  const bool disk_is_withheld = !workspace_.status(folder);
  return disk_is_withheld || exists(join_path(folder, "settings.json")) ||
         exists(join_path(folder, "settings.local.json"));
}

bool GateFiles::matched_by(const std::string& pattern) const {
  const bool searches_for_name = is_search(pattern) && !contains(file_name(pattern), '*');
  return std::any_of(existing().begin(), existing().end(), [&](const std::string& file) {
    return searches_for_name ? path_glob_matches(pattern, file)
                             : wildcards_match(pattern, file, Wildcards::within_names);
  });
}

bool GateFiles::exists(const std::string& path) const {
  const std::optional<FileStatus> status = workspace_.status(path);
  return status && status->kind != FileStatus::Kind::absent;
}

}  // namespace riskgate
