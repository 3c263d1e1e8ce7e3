#include "undo/record.h"

#include <algorithm>

#include "base/error.h"
#include "base/hash.h"
#include "base/text.h"

namespace riskgate {
namespace {

constexpr std::string_view k_magic = "riskgate undo ";
constexpr std::string_view k_first_line = "riskgate undo 1\n";
constexpr std::size_t k_last_line_size = 17;
constexpr std::size_t k_longest_path = 8192;
constexpr std::size_t k_buffer_size = 64U << 10;

std::string fields_of(const RecordEntry& entry, std::size_t size) {
  return fmt::format("{} {} {} {} {} {} {} ", static_cast<char>(entry.kind), entry.permissions, entry.modified_ns,
                     entry.owner.user, entry.owner.group, entry.path.size(), size);
}

std::uint32_t checksum_of(const RecordEntry& entry, std::string_view content) {
  return checksum(content, checksum(entry.path, checksum(fields_of(entry, content.size()))));
}

}  // namespace

RecordWriter::RecordWriter(const File& file, std::size_t room) : file_(file), room_(room), buffer_(k_first_line) {}

bool RecordWriter::add(const RecordEntry& entry, std::string_view content) {
  if (written_ + buffer_.size() + k_entry_overhead + entry.path.size() + content.size() + k_overhead >
      room_ + k_first_line.size())
    return false;
  put(entry, content);
  return true;
}

void RecordWriter::put(const RecordEntry& entry, std::string_view content) {
  buffer_ += fmt::format("{}{}\n{}", fields_of(entry, content.size()), checksum_of(entry, content), entry.path);
  if (buffer_.size() + content.size() <= k_buffer_size) {
    buffer_ += content;
    return;
  }
  flush();
  if (!file_.write(content)) fail_system("cannot write to", "the store");
  written_ += content.size();
}

void RecordWriter::flush() {
  if (!file_.write(buffer_)) fail_system("cannot write to", "the store");
  written_ += buffer_.size();
  buffer_.clear();
}

void RecordWriter::finish(const Json& summary) {
  const std::size_t offset = written_ + buffer_.size();
  const std::string text = summary.dump();
  if (offset + k_entry_overhead + text.size() + k_last_line_size > room_) fail("its summary is too long");
  put({.kind = RecordEntry::Kind::summary}, text);
  buffer_ += fmt::format("{:016}\n", offset);
  flush();
}

RecordReader::RecordReader(const std::string& path) : file_(path, File::Use::read) {
  if (!file_) fail_system("cannot read", path);
  size_ = file_.status().is_regular ? file_.status().size : 0;
  const std::string start = size_ == 0 ? "" : file_.read_at(0, k_first_line.size()).value_or("");
  if (start == k_first_line) return;
  fail("{} {}", path, start.starts_with(k_magic) ? "was saved by a later riskgate" : "is damaged");
}

std::optional<RecordEntry> RecordReader::entry_at(std::size_t offset) const {
  const std::string start = offset < size_ ? file_.read_at(offset, RecordWriter::k_entry_overhead).value_or("") : "";
  const std::size_t line_end = start.find('\n');
  const std::vector<std::string_view> fields = split(std::string_view(start).substr(0, line_end), ' ');
  if (line_end == std::string::npos || fields.size() != 8 || fields[0].size() != 1) return std::nullopt;
  const auto number = [&](std::size_t index) { return parse_integer(fields[index]).value_or(-1); };
  const auto path_size = static_cast<std::size_t>(number(5));
  const auto size = static_cast<std::size_t>(number(6));
  offset += line_end + 1;
  if (path_size > k_longest_path || size > size_ || offset + path_size + size > size_) return std::nullopt;
  return RecordEntry{static_cast<RecordEntry::Kind>(fields[0].front()),
                     file_.read_at(offset, path_size).value_or(""),
                     static_cast<unsigned>(number(1)),
                     number(2),
                     {static_cast<std::uint32_t>(number(3)), static_cast<std::uint32_t>(number(4))},
                     offset + path_size,
                     size,
                     static_cast<std::uint32_t>(number(7))};
}

Json RecordReader::summary() const try {
  const std::string last_line = file_.read_at(size_ - std::min(size_, k_last_line_size), k_last_line_size).value_or("");
  const std::optional<RecordEntry> entry =
      entry_at(static_cast<std::size_t>(parse_integer(trim(last_line)).value_or(-1)));
  return entry && entry->kind == RecordEntry::Kind::summary ? parse_json(content(*entry)) : Json();
} catch (const Error&) {
  return {};
}

std::vector<RecordEntry> RecordReader::entries(bool& is_whole) const {
  std::vector<RecordEntry> all;
  std::optional<RecordEntry> entry = entry_at(k_first_line.size());
  for (; entry && entry->kind != RecordEntry::Kind::summary; entry = entry_at(entry->offset + entry->size))
    all.push_back(*entry);
  is_whole = entry.has_value();
  return all;
}

std::string RecordReader::content(const RecordEntry& entry) const {
  std::string bytes = file_.read_at(entry.offset, entry.size).value_or("");
  if (checksum_of(entry, bytes) != entry.checksum) fail("its copy is damaged");
  return bytes;
}

}  // namespace riskgate
