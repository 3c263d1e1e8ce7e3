#include "store/log.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>

#include "base/error.h"
#include "base/files.h"
#include "base/line_reader.h"
#include "base/text.h"
#include "store/state_path.h"

namespace riskgate {
namespace {

// Names hold no date, so a clock that jumps can neither reorder the files nor drop the wrong one.
constexpr std::string_view k_current = "current.jsonl";
constexpr std::string_view k_extension = ".jsonl";

File open_for_append(const std::string& path) {
  constexpr int k_flags = O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC | O_NONBLOCK | O_NOCTTY;
  File file(open(path.c_str(), k_flags, 0600));
  if (!file && errno == ENOENT) {
    make_folders(std::string(parent_path(path)), 0700);
    file = File(open(path.c_str(), k_flags, 0600));
  }
  if (!file) fail_system("cannot write", path);
  return file;
}

// Returns the offset at which the line ends. The rest of a short write is never sent after it, since another
// process's record may have come between.
off_t append_line(const File& file, std::string_view line, const std::string& path) {
  const ssize_t count = write(file.descriptor(), line.data(), line.size());
  if (count < 0) fail_system("cannot write", path);
  if (static_cast<std::size_t>(count) < line.size()) fail("cannot write {}: the disk is full", path);
  return lseek(file.descriptor(), 0, SEEK_CUR);
}

bool starts_line(const File& file, off_t offset) {
  char before = '\n';
  return offset <= 0 || pread(file.descriptor(), &before, 1, offset - 1) != 1 || before == '\n';
}

std::vector<long long> file_numbers(const std::string& folder) {
  std::vector<long long> numbers;
  for (const std::string_view name : list_folder(folder)) {
    if (!name.ends_with(k_extension)) continue;
    if (const auto number = parse_integer(name.substr(0, name.size() - k_extension.size()))) numbers.push_back(*number);
  }
  std::sort(numbers.begin(), numbers.end());
  return numbers;
}

// Of all the writers that find the file full, the one that gets the lock while it still has its name renames it.
// The others' records land in the renamed file, so none is lost.
void rotate(const File& file, const std::string& path, std::size_t most_files) {
  struct stat held {};
  struct stat named {};
  if (flock(file.descriptor(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return;
  if (fstat(file.descriptor(), &held) != 0 || stat(path.c_str(), &named) != 0 || held.st_ino != named.st_ino) return;
  const std::string folder(parent_path(path));
  const auto path_of = [&](long long number) { return fmt::format("{}/{:08}{}", folder, number, k_extension); };
  const std::vector<long long> numbers = file_numbers(folder);
  if (rename(path.c_str(), path_of(numbers.empty() ? 1 : numbers.back() + 1).c_str()) != 0) return;
  for (std::size_t i = 0; i < numbers.size() && i + most_files < numbers.size() + 2; ++i) {
    unlink(path_of(numbers[i]).c_str());
  }
}

}  // namespace

std::string log_folder(const std::string& state_folder) { return state_path(state_folder, "log"); }

void append_to_log(const std::string& state_folder, const Json& record, const LogLimits& limits) {
  if (state_folder.empty()) fail("cannot write the log: {}", k_no_state_folder);
  const std::string path = join_path(log_folder(state_folder), k_current);
  const std::string line = record.dump() + '\n';
  const File file = open_for_append(path);
  off_t end = append_line(file, line, path);
  // After a record that was cut short, this one has only ended the damaged line. Looking before the write would race
  // with other writers.
  if (!starts_line(file, end - static_cast<off_t>(line.size()))) end = append_line(file, line, path);
  if (end >= static_cast<off_t>(limits.file_bytes)) rotate(file, path, limits.files);
}

std::vector<std::string> log_files(const std::string& state_folder, Timestamp since) {
  const std::string folder = log_folder(state_folder);
  std::vector<std::string> paths;
  for (const std::string& name : list_folder(folder)) {
    std::string path = join_path(folder, name);
    struct stat status {};
    if (!name.ends_with(k_extension) || stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) continue;
    if ((Timestamp{status.st_mtime} + 1) * 1000 > since) paths.push_back(std::move(path));
  }
  return paths;
}

std::size_t read_log_file(const std::string& path, const std::function<void(Json&& record)>& on_record) {
  if (access(path.c_str(), F_OK) != 0 && errno == ENOENT) return 0;
  LineReader lines(path);
  std::size_t damaged = 0;
  while (const std::optional<std::string_view> line = lines.next()) {
    std::optional<Json> record = try_parse_json(*line);
    if (record && record->is_object()) {
      on_record(std::move(*record));
    } else {
      ++damaged;
    }
  }
  return damaged + lines.overlong();
}

std::size_t read_log(const std::string& state_folder, Timestamp since,
                     const std::function<void(Json&& record)>& on_record) {
  std::size_t damaged = 0;
  for (const std::string& path : log_files(state_folder, since)) damaged += read_log_file(path, on_record);
  return damaged;
}

}  // namespace riskgate
