#include "base/paths.h"

#include <algorithm>

#include "base/files.h"
#include "base/text.h"

namespace riskgate {
namespace {

bool has_drive(std::string_view path) { return path.size() >= 2 && is_alpha(path[0]) && path[1] == ':'; }

bool starts_at_home(std::string_view path) { return path == "~" || path.starts_with("~/"); }

void append_names(std::string& path, std::size_t root_size, std::string_view names) {
  while (!names.empty()) {
    const std::string_view name = take_until(names, '/');
    if (name.empty() || name == ".") continue;
    if (name == "..") {
      const std::size_t slash = path.rfind('/');
      path.resize(slash == std::string::npos ? root_size : std::max(slash, root_size));
    } else {
      if (!path.ends_with('/')) path += '/';
      path += name;
    }
  }
}

}  // namespace

bool is_absolute(std::string_view path) { return path.starts_with('/') || path.starts_with('\\') || has_drive(path); }

std::string absolute_path(std::string_view folder, std::string_view path) {
  std::string whole = is_absolute(path) || starts_at_home(path) ? std::string(path) : join_path(folder, path);
  std::replace(whole.begin(), whole.end(), '\\', '/');
  std::string_view names = whole;
  consume_prefix(names, "//?/");
  std::string normal = "/";
  if (has_drive(names)) {
    normal = std::string(names.substr(0, 2)) + "/";
    names.remove_prefix(2);
  } else if (starts_at_home(names)) {
    normal = take_until(names, '/');
  }
  append_names(normal, normal.size(), names);
  return normal;
}

std::string comparable_path(std::string_view absolute) {
  const std::string lower = to_lower(absolute);
  std::string_view path = lower;
  for (const std::string_view shared : {"/private/tmp", "/private/var", "/private/etc"}) {
    if (is_within(path, shared)) return std::string(path.substr(std::string_view("/private").size()));
  }
  if (!consume_prefix(path, "/mnt/") && !consume_prefix(path, "/cygdrive/") && !consume_prefix(path, "/")) return lower;
  const std::string_view drive = take_until(path, '/');
  return drive.size() == 1 && is_alpha(drive[0]) ? std::string(drive) + ":/" + std::string(path) : lower;
}

std::optional<std::string_view> path_below(std::string_view path, std::string_view folder) {
  if (folder.empty() || !consume_prefix(path, folder)) return std::nullopt;
  if (path.empty() || folder.ends_with('/') || consume_prefix(path, "/")) return path;
  return std::nullopt;
}

std::optional<std::string_view> below_a_home(std::string_view path, std::string_view own_home) {
  for (const std::string_view home : {own_home, std::string_view("~"), std::string_view("/root")}) {
    if (const auto below = home == "/" ? std::nullopt : path_below(path, home)) return below;
  }
  if (path.size() > 2 && path[1] == ':') path.remove_prefix(2);
  if (!consume_prefix(path, "/home/") && !consume_prefix(path, "/users/")) return std::nullopt;
  take_until(path, '/');
  return path;
}

std::string_view last_name(std::string_view path) { return path.substr(path.find_last_of("/\\") + 1); }

std::string program_name(std::string_view word) {
  std::string name = to_lower(last_name(word));
  for (const std::string_view extension : {".exe", ".cmd", ".bat", ".com"}) {
    if (name.ends_with(extension)) name.resize(name.size() - extension.size());
  }
  return name.substr(0, name.find('@', 1));
}

bool looks_like_file(std::string_view path) {
  const std::string name = to_lower(last_name(path));
  const std::size_t dot = name.rfind('.');
  if (dot == std::string::npos || dot == 0) return is_one_of(name, {"makefile", "dockerfile", "license", ".gitignore"});
  const std::string_view extension = std::string_view(name).substr(dot + 1);
  return !extension.empty() && extension.size() <= 6 && is_alpha(extension.front()) &&
         std::all_of(extension.begin(), extension.end(), is_alnum) &&
         !is_one_of(extension, {"d", "git", "app", "old", "bak", "backup", "com", "io", "org", "net", "api", "web",
                                "core", "tests", "data", "lproj", "bundle"});
}

}  // namespace riskgate
