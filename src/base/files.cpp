#include "base/files.h"

#include "base/error.h"
#include "base/os/draft.h"
#include "base/os/file.h"
#include "base/unicode.h"

namespace riskgate {

std::optional<std::string> read_file_if_present(Path path, std::size_t limit) {
  const File file(path, File::Use::read);
  if (!file && last_failure() == SystemFailure::absent) return std::nullopt;
  if (!file) fail_system("cannot read", path.text());
  const FileStatus status = file.status();
  if (!status.is_regular) fail("cannot read {}: it is not a regular file", path.text());
  if (status.size > limit) fail("cannot read {}: it is over the limit of {} bytes", path.text(), limit);
  std::optional<std::string> content = file.read_at(0, status.size);
  if (!content) fail_system("cannot read", path.text());
  return content;
}

std::string read_file(Path path, std::size_t limit) {
  std::optional<std::string> content = read_file_if_present(path, limit);
  if (!content) fail("cannot read {}: there is no such file", path.text());
  return std::move(*content);
}

std::optional<std::string> read_text_if_present(Path path, std::size_t limit) {
  std::optional<std::string> bytes = read_file_if_present(path, limit);
  return bytes ? std::optional(decode_text(std::move(*bytes))) : std::nullopt;
}

std::string read_text(Path path, std::size_t limit) { return decode_text(read_file(path, limit)); }

std::string read_standard_input(std::size_t limit) {
  std::string bytes;
  while (bytes.size() <= limit && File::standard_input().read_onto(bytes).value_or(0) > 0) {
  }
  return bytes;
}

void replace_file(Path path, std::string_view content, ReadableBy if_new) {
  Draft draft(path, if_new);
  draft.write(content);
  draft.publish();
}

void require_replaceable(Path path) {
  if (!path_exists(path) && own_status_of(path).value_or(FileStatus()).kind == FileStatus::Kind::link) {
    fail("{} is a link to a file that does not exist. Create that file, or remove the link.", path.text());
  }
  if (path_exists(path) && !can_write(path)) {
    fail("{} is read-only. Make it writable, or make the change in whatever generates it.", path.text());
  }
}

bool same_file(Path one, Path other) {
  if (one.text() == other.text()) return true;
  const FileStatus first = status_of(one);
  const FileStatus second = status_of(other);
  if (first.exists() || second.exists()) return first.kind == second.kind && first.identity == second.identity;
  const auto folder_of = [](Path path) { return path.parent().text().empty() ? Path(".") : path.parent(); };
  return one.name() == other.name() && same_file(folder_of(one), folder_of(other));
}

}  // namespace riskgate
