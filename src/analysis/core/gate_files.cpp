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

void GateFiles::add_real_path(const std::string& path, std::vector<std::string>& found) const {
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

// Links above a file do not change its name, so a plain file can wait until a path of that name comes.
const GateFiles::Candidates& GateFiles::candidates() const {
  if (candidates_) return *candidates_;
  Candidates& found = candidates_.emplace();
  std::string absent;
  for (std::string& path : own_candidates()) {
    const FileStatus status = is_within(path, absent) ? FileStatus() : workspace_.status(path).value_or(FileStatus());
    if (!status.exists()) {
      absent = std::move(path);
    } else if (status.is_regular) {
      found.plain_files.push_back(std::move(path));
    } else {
      add_real_path(path, found.real_paths);
    }
  }
  return found;
}

const std::vector<std::string>& GateFiles::existing() const {
  if (existing_) return *existing_;
  std::vector<std::string>& found = existing_.emplace(candidates().real_paths);
  for (const std::string& path : candidates().plain_files) add_real_path(path, found);
  // One system call, where resolving takes one for each name of the path.
  const auto add_if_present = [&](const std::string& path) {
    if (exists(path)) add_real_path(path, found);
  };
  for (std::string_view name : embedded::k_hook_settings.rows()) {
    if (consume_prefix(name, "~/")) {
      add_if_present(join_path(home_, name));
      continue;
    }
    for (const std::string& project : projects_) add_if_present(join_path(project, name));
  }
  return found;
}

bool GateFiles::include(std::string_view real_path) const {
  // Every write comes here, and most are of sources.
  const std::vector<std::string>& plain = candidates().plain_files;
  const auto has_its_name = [&](const std::string& file) {
    return equals_ignoring_case(file_name(file), file_name(real_path));
  };
  const bool may_be_any = is_named_like_settings(real_path) || std::any_of(plain.begin(), plain.end(), has_its_name);
  const std::vector<std::string>& files = may_be_any ? existing() : candidates().real_paths;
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
