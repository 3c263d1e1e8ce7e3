#include "base/files.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>

#include "base/draft.h"
#include "base/error.h"
#include "base/text.h"

namespace riskgate {

File::~File() {
  if (descriptor_ >= 0) close(descriptor_);
}

std::string join_path(std::string_view folder, std::string_view name) {
  std::string path(folder);
  if (!path.empty() && !path.ends_with('/')) path += '/';
  return path.append(name);
}

std::string_view parent_path(std::string_view path) {
  const std::size_t slash = path.rfind('/');
  return slash == std::string_view::npos ? "" : path.substr(0, std::max<std::size_t>(slash, 1));
}

std::string_view file_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

namespace {

std::optional<std::string> read_up_to(const std::string& path, std::size_t limit, bool must_be_whole) {
  const File file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY));
  if (!file && (errno == ENOENT || errno == ENOTDIR)) return std::nullopt;
  struct stat status {};
  if (!file || fstat(file.descriptor(), &status) != 0) fail_system("cannot read", path);
  if (!S_ISREG(status.st_mode)) fail("cannot read {}: it is not a regular file", path);
  const auto whole_size = static_cast<std::size_t>(status.st_size);
  if (must_be_whole && whole_size > limit) fail("cannot read {}: it is over the limit of {} bytes", path, limit);
  const std::size_t size = std::min(whole_size, limit);
  std::string content(size, '\0');
  std::size_t filled = 0;
  while (filled < size) {
    const ssize_t count = read(file.descriptor(), content.data() + filled, size - filled);
    if (count == 0) break;
    if (count < 0 && errno != EINTR) fail_system("cannot read", path);
    if (count > 0) filled += static_cast<std::size_t>(count);
  }
  content.resize(filled);
  return content;
}

}  // namespace

std::optional<std::string> read_file_if_present(const std::string& path, std::size_t limit) {
  return read_up_to(path, limit, true);
}

std::optional<std::string> read_file_start(const std::string& path, std::size_t count) {
  return read_up_to(path, count, false);
}

std::string read_file(const std::string& path, std::size_t limit) {
  std::optional<std::string> content = read_file_if_present(path, limit);
  if (!content) fail("cannot read {}: there is no such file", path);
  return std::move(*content);
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

void replace_file(const std::string& path, std::string_view content, mode_t mode_if_new) {
  Draft draft(path, mode_if_new);
  draft.write(content);
  draft.publish();
}

File temporary_file() {
  std::FILE* stream = std::tmpfile();
  if (stream == nullptr) return File();
  File file(dup(fileno(stream)));
  std::fclose(stream);
  return file;
}

void require_replaceable(const std::string& path) {
  char target = 0;
  if (!path_exists(path) && readlink(path.c_str(), &target, 1) > 0) {
    fail("{} is a link to a file that does not exist. Create that file, or remove the link.", path);
  }
  if (path_exists(path) && access(path.c_str(), W_OK) != 0) {
    fail("{} is read-only. Make it writable, or make the change in whatever generates it.", path);
  }
}

void make_folders(const std::string& path, mode_t mode) {
  if (path.empty() || mkdir(path.c_str(), mode) == 0 || errno == EEXIST) return;
  if (errno == ENOENT) make_folders(std::string(parent_path(path)), mode);
  if (mkdir(path.c_str(), mode) != 0 && errno != EEXIST) fail_system("cannot create the folder", path);
}

bool path_exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

bool is_folder(const std::string& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 && S_ISDIR(status.st_mode);
}

std::vector<std::string> list_folder(const std::string& path) {
  std::vector<std::string> names;
  DIR* folder = opendir(path.c_str());
  if (folder == nullptr) return names;
  while (const dirent* entry = readdir(folder)) {
    const std::string_view name = entry->d_name;
    if (name != "." && name != "..") names.emplace_back(name);
  }
  closedir(folder);
  std::sort(names.begin(), names.end());
  return names;
}

std::optional<std::string> real_path(const std::string& path) {
  const std::unique_ptr<char, void (*)(void*)> resolved(realpath(path.c_str(), nullptr), std::free);
  if (!resolved) return std::nullopt;
  return resolved.get();
}

bool same_file(const std::string& one, const std::string& other) {
  if (one == other) return true;
  struct stat first {};
  struct stat second {};
  const bool exists = stat(one.c_str(), &first) == 0;
  if (exists != (stat(other.c_str(), &second) == 0)) return false;
  if (exists) return first.st_dev == second.st_dev && first.st_ino == second.st_ino;
  const auto folder_of = [](const std::string& path) {
    return contains(path, '/') ? std::string(parent_path(path)) : ".";
  };
  return file_name(one) == file_name(other) && same_file(folder_of(one), folder_of(other));
}

File lock_file(const std::string& path) {
  File file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  if (!file || flock(file.descriptor(), LOCK_EX) != 0) fail_system("cannot lock", path);
  return file;
}

}  // namespace riskgate
