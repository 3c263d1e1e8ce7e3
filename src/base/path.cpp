#include "base/path.h"

#include <algorithm>

#include "base/os/platform.h"
#include "base/text.h"

namespace riskgate {
namespace {

constexpr std::string_view k_either_slash = "/\\";

bool has_drive(std::string_view path) { return path.size() >= 2 && is_alpha(path[0]) && path[1] == ':'; }

bool starts_at_home(std::string_view path) { return path == "~" || path.starts_with("~/"); }

bool is_slash(char c) { return c == '/' || c == '\\'; }

// Removes Git Bash's /c or Cygwin's /cygdrive/c from the front, and returns the letter.
std::optional<char> take_posix_drive(std::string_view& path) {
  std::string_view rest = path;
  if (!consume_prefix(rest, "/cygdrive/") && !consume_prefix(rest, "/")) return std::nullopt;
  const std::string_view drive = take_until(rest, '/');
  if (drive.size() != 1 || !is_alpha(drive[0])) return std::nullopt;
  path = rest;
  return drive[0];
}

// Windows takes \work from the folder's drive, and C:work from the folder if that is on C.
std::string completed_on_windows(std::string_view path, Path folder) {
  if (const std::optional<char> drive = take_posix_drive(path)) return std::string{*drive, ':', '/'}.append(path);
  if (!has_drive(folder.text())) return std::string(path);
  const std::string_view drive = folder.text().substr(0, 2);
  if (Path(path).root() == "\\") return std::string(drive).append(path);
  return equals_ignoring_case(Path(path).root(), drive) ? folder / path.substr(2) : std::string(path);
}

bool is_same_on_windows(char one, char other) {
  return to_lower(one) == to_lower(other) || (is_slash(one) && is_slash(other));
}

std::size_t last_separator(std::string_view path) {
  return k_on_windows || has_drive(path) || path.starts_with('\\') ? path.find_last_of(k_either_slash)
                                                                   : path.rfind('/');
}

// Removes \\server\share\ or its long form from the front, and returns it without the backslashes before it.
// The \\?\ before a drive is only removed.
std::string_view take_share(std::string_view& path) {
  if (k_on_windows && consume_prefix(path, "//?/")) return "";
  const auto take_two_slashes = [&path] {
    const bool is_forward = k_on_windows && path.size() > 2 && path[2] != '/';
    return consume_prefix(path, R"(\\)") || (is_forward && consume_prefix(path, "//"));
  };
  if (!consume_prefix(path, R"(\\?\UNC\)") && (consume_prefix(path, R"(\\?\)") || !take_two_slashes())) return "";
  const std::size_t after_server = path.find_first_of(k_either_slash) + 1;
  const std::size_t end = std::min(path.find_first_of(k_either_slash, after_server), path.size());
  const std::string_view share = path.substr(0, end + 1);
  path.remove_prefix(share.size());
  return share;
}

// No `..` leads out of what the path already holds.
void append_names(std::string& path, std::string_view names) {
  const std::size_t root_size = path.size();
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

// Most paths are.
bool is_surely_normal(std::string_view path) {
  char previous = 0;
  for (const char c : path) {
    if (c == '\\' || (previous == '/' && (c == '/' || c == '.'))) return false;
    previous = c;
  }
  return path.starts_with('/') && previous != '/';
}

}  // namespace

std::string_view Path::root() const {
  if (text_.starts_with('/') && !(k_on_windows && text_.starts_with("//"))) return text_.substr(0, 1);
  std::string_view rest = text_;
  if (take_share(rest).empty()) {
    if (has_drive(rest)) rest.remove_prefix(2);
    if (!rest.empty() && contains(k_either_slash, rest.front())) rest.remove_prefix(1);
  }
  return text_.substr(0, text_.size() - rest.size());
}

bool Path::is_absolute_here() const {
  if (!k_on_windows) return text_.starts_with('/');
  std::string_view rest = text_;
  return root().size() > 2 || take_posix_drive(rest) || is_within("/tmp");
}

bool Path::is_on_share() const {
  std::string_view rest = text_;
  return k_on_windows && !take_share(rest).empty();
}

std::string Path::spelled_here() const { return k_on_windows && is_absolute_here() ? normalised() : string(); }

std::string_view Path::name() const { return text_.substr(last_separator(text_) + 1); }

std::string_view Path::last_name() const {
  const auto slash = std::find_if(text_.rbegin(), text_.rend(), is_slash);
  return text_.substr(static_cast<std::size_t>(text_.rend() - slash));
}

Path Path::parent() const {
  const std::size_t slash = last_separator(text_);
  if (slash == std::string_view::npos || (text_ == root() && text_ != "/")) return "";
  return text_.substr(0, std::max(slash, root().size()));
}

std::string Path::operator/(std::string_view names) const {
  std::string path;
  path.reserve(text_.size() + 1 + names.size());
  path += text_;
  if (!text_.empty() && (!is_slash(text_.back()) || !name().empty())) path += '/';
  path += names;
  return path;
}

std::string Path::normalised(Path folder) const {
  if (!k_on_windows && is_surely_normal(text_)) return string();
  std::string whole = is_absolute() || starts_at_home(text_) ? string() : folder / text_;
  if (k_on_windows) whole = completed_on_windows(whole, folder);
  std::string_view names = whole;
  const std::string_view share = take_share(names);
  std::replace(whole.begin(), whole.end(), '\\', '/');
  consume_prefix(names, "//?/");
  std::string normal = "/";
  normal.reserve(whole.size() + 1);
  if (!share.empty()) {
    append_names(normal, share);
    if (k_on_windows) normal = '/' + normal + '/';
  } else if (has_drive(names)) {
    normal = std::string(names.substr(0, 2)) + "/";
    if (k_on_windows) normal[0] = to_upper(normal)[0];
    names.remove_prefix(2);
  } else if (starts_at_home(names)) {
    normal = take_until(names, '/');
  }
  append_names(normal, names);
  return normal;
}

std::string Path::comparable() const {
  const std::string lower = to_lower(text_);
  std::string_view path = lower;
  for (const Path shared : {"/private/tmp", "/private/var", "/private/etc"}) {
    if (Path(path).is_within(shared)) return lower.substr(std::string_view("/private").size());
  }
  if (path.starts_with("/mnt/")) consume_prefix(path, "/mnt");
  const std::optional<char> drive = take_posix_drive(path);
  return drive ? std::string{*drive, ':', '/'}.append(path) : lower;
}

std::optional<std::string_view> Path::below(Path folder) const {
  const auto is_same = [](char one, char other) {
    return k_on_windows ? is_same_on_windows(one, other) : one == other;
  };
  const std::string_view start = text_.substr(0, folder.text_.size());
  const bool starts_with_it =
      k_on_windows ? std::equal(start.begin(), start.end(), folder.text_.begin(), folder.text_.end(), is_same)
                   : start == folder.text_;
  if (start.empty() || !starts_with_it) return std::nullopt;
  const std::string_view rest = text_.substr(start.size());
  if (rest.empty() || is_same(start.back(), '/')) return rest;
  return is_same(rest.front(), '/') ? std::optional(rest.substr(1)) : std::nullopt;
}

std::optional<std::string_view> Path::below_a_home(Path own_home) const {
  for (const Path home : {own_home, Path("~"), Path("/root")}) {
    if (const auto rest = home.text_ == "/" ? std::nullopt : below(home)) return rest;
  }
  std::string_view rest = text_.substr(has_drive(text_) ? 2 : 0);
  if (!consume_prefix(rest, "/home/") && !consume_prefix(rest, "/users/")) return std::nullopt;
  take_until(rest, '/');
  return rest;
}

std::string Path::program_name() const {
  std::string program = to_lower(last_name());
  for (const std::string_view extension : {".exe", ".cmd", ".bat", ".com"}) {
    if (program.ends_with(extension)) program.resize(program.size() - extension.size());
  }
  return program.substr(0, program.find('@', 1));
}

bool Path::looks_like_file() const {
  const std::string last = to_lower(last_name());
  const std::size_t dot = last.rfind('.');
  if (dot == std::string::npos || dot == 0) return is_one_of(last, {"makefile", "dockerfile", "license", ".gitignore"});
  const std::string_view extension = std::string_view(last).substr(dot + 1);
  return !extension.empty() && extension.size() <= 6 && is_alpha(extension.front()) &&
         std::all_of(extension.begin(), extension.end(), is_alnum) &&
         !is_one_of(extension, {"d", "git", "app", "old", "bak", "backup", "com", "io", "org", "net", "api", "web",
                                "core", "tests", "data", "lproj", "bundle"});
}

}  // namespace riskgate
