#include "store/log.h"

#include <algorithm>

#include "base/error.h"
#include "base/files.h"
#include "base/line_reader.h"
#include "base/os/file.h"
#include "base/text.h"
#include "store/state_path.h"

namespace riskgate {
namespace {

// Names hold no date, so a clock that jumps can neither reorder the files nor drop the wrong one.
constexpr std::string_view k_current = "current.jsonl";
constexpr std::string_view k_extension = ".jsonl";
constexpr std::string_view k_events_folder = "log/events";

File open_for_append(const std::string& path) {
  File file(path, File::Use::append);
  if (!file && last_failure() == SystemFailure::absent) {
    make_folders(Path(path).parent(), ReadableBy::owner);
    file = File(path, File::Use::append);
  }
  if (!file) fail_system("cannot write", path);
  return file;
}

// Returns the offset at which the line ends.
std::size_t append_line(const File& file, std::string_view line, const std::string& path) {
  const std::optional<std::size_t> end = file.append(line);
  if (!end) fail_system("cannot write", path);
  return *end;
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
  if (!file.try_lock() || file.status().identity != status_of(path).identity) return;
  const std::string folder(Path(path).parent().text());
  const auto path_of = [&](long long number) { return fmt::format("{}/{:08}{}", folder, number, k_extension); };
  const std::vector<long long> numbers = file_numbers(folder);
  if (!rename_file(path, path_of(numbers.empty() ? 1 : numbers.back() + 1))) return;
  for (std::size_t i = 0; i < numbers.size() && i + most_files < numbers.size() + 2; ++i) {
    remove_file(path_of(numbers[i]));
  }
}

void append_record(const std::string& path, const Json& record, const LogLimits& limits) {
  const std::string line = record.dump() + '\n';
  const File file = open_for_append(path);
  std::size_t end = append_line(file, line, path);
  // After a record that was cut short, this one has only ended the damaged line. Looking before the write would race
  // with other writers.
  const bool starts_line = end <= line.size() || file.read_at(end - line.size() - 1, 1).value_or("\n") == "\n";
  if (!starts_line) end = append_line(file, line, path);
  if (end >= limits.file_bytes) rotate(file, path, limits.files);
}

std::vector<std::string> files_in(const std::string& folder, Timestamp since) {
  std::vector<std::string> paths;
  for (const std::string& name : list_folder(folder)) {
    std::string path = Path(folder) / name;
    const FileStatus status = status_of(path);
    if (name.ends_with(k_extension) && status.is_regular && status.modified + 1000 > since)
      paths.push_back(std::move(path));
  }
  return paths;
}

}  // namespace

std::string log_folder(const std::string& state_folder) { return state_path(state_folder, "log"); }

std::string current_log_file(const std::string& state_folder) { return Path(log_folder(state_folder)) / k_current; }

void append_to_log(const std::string& state_folder, const Json& record, const LogLimits& limits) {
  if (state_folder.empty()) fail("cannot write the log: {}", k_no_state_folder);
  append_record(current_log_file(state_folder), record, limits);
}

void append_event(const std::string& state_folder, const Json& event) {
  if (state_folder.empty()) fail("cannot write the log: {}", k_no_state_folder);
  append_record(Path(state_path(state_folder, k_events_folder)) / k_current, event, {});
}

std::vector<std::string> event_files(const std::string& state_folder) {
  return files_in(state_path(state_folder, k_events_folder), 0);
}

std::vector<std::string> log_files(const std::string& state_folder, Timestamp since) {
  return files_in(log_folder(state_folder), since);
}

std::size_t read_log_file(const std::string& path, const std::function<void(Json&& record)>& on_record) {
  if (!path_exists(path) && last_failure() == SystemFailure::absent) return 0;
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
