// One saved call, as one file. Writing all into one file costs a third of what a copy of each does.
//
//   riskgate undo 1\n
//   KIND PERMISSIONS MODIFIED USER GROUP PATH-SIZE SIZE CHECKSUM\n PATH CONTENT    for each entry, with nothing between
//   OFFSET\n                                                                       of the last entry, in 16 digits
//
// The last entry is a summary in JSON, so that a list reads only the end of each record. Nothing waits for the disk:
// each entry's CRC-32 tells whether a power cut has damaged it, and the others stay good.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.h"
#include "base/os/file.h"
#include "base/os/inode.h"

namespace riskgate {

struct RecordEntry {
  // The letters are in the file.
  enum class Kind : char {
    file = 'f',
    link = 'l',
    folder = 'd',
    staged = 'i',    // The index's version of a file.
    snapshot = 'q',  // A database, with what its side files held.
    missed = 'm',    // What could not be saved. JSON: name and why.
    deleted = 'g',   // A path that the call deletes, of which git may hold files.
    // These have no path, and belong to the next file or folder. So a record that is cut short never has it without
    // them.
    attribute = 'x',  // An extended one: its name, a zero byte and its value.
    identity = 'h',   // Of a file with hard links: a text that all its names share.
    // The path of these is a repository.
    pack = 'p',
    branch = 'b',  // JSON: name, id and config.
    stash = 's',   // JSON: name and id.
    summary = 'z',
  };
  Kind kind = Kind::file;
  std::string path;
  unsigned permissions = 0;
  std::int64_t modified_ns = 0;
  FileOwner owner;

  // Of its content, once it has been read from a record.
  std::size_t offset = 0;
  std::size_t size = 0;
  std::uint32_t checksum = 0;
};

// Everything throws Error.
class RecordWriter {
 public:
  static constexpr std::size_t k_entry_overhead = 88;  // Beside its path and content.
  static constexpr std::size_t k_overhead = 3500;      // With the summary.

  RecordWriter(const File& file, std::size_t room);

  // False when there is no room for it.
  bool add(const RecordEntry& entry, std::string_view content);
  void finish(const Json& summary);

 private:
  void put(const RecordEntry& entry, std::string_view content);
  void flush();

  const File& file_;
  std::size_t room_;
  std::size_t written_ = 0;
  std::string buffer_;
};

class RecordReader {
 public:
  // Throws Error when it is no record, or one of a later release.
  explicit RecordReader(const std::string& path);

  // Null when it is damaged.
  Json summary() const;
  // Up to any damage, and without the summary. `is_whole` says whether there was none.
  std::vector<RecordEntry> entries(bool& is_whole) const;
  // Throws Error when it is damaged.
  std::string content(const RecordEntry& entry) const;

 private:
  std::optional<RecordEntry> entry_at(std::size_t offset) const;

  File file_;
  std::size_t size_ = 0;
};

}  // namespace riskgate
