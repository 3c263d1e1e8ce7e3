// The records of `undo`. A head alone is a record's bytes. Few changes to those get past a checksum, so with parts the
// real writer makes the record: the head is its name in the store, a line feed and its summary, and each part is an
// entry named "KIND PERMISSIONS MODIFIED PATH".
#include <filesystem>

#include "base/error.h"
#include "base/files.h"
#include "cli/undo_list.h"
#include "fuzz/input.h"
#include "support/files.h"
#include "undo/restoring.h"

namespace riskgate::fuzzing {
namespace {

using Kind = RecordEntry::Kind;
using Entries = std::vector<std::pair<RecordEntry, std::string_view>>;

Entries entries_in(const Bundle& bundle) {
  Entries entries;
  for (auto [fields, content] : bundle.parts) {
    const std::string_view kind = take_word(fields);
    if (kind.size() != 1 || static_cast<Kind>(kind.front()) == Kind::summary) continue;
    RecordEntry entry{.kind = static_cast<Kind>(kind.front())};
    entry.permissions = static_cast<unsigned>(parse_integer(take_word(fields)).value_or(0)) & 07777U;
    entry.modified_ns = parse_integer(take_word(fields)).value_or(0);
    entry.path = trim(fields);
    entries.emplace_back(std::move(entry), content);
  }
  return entries;
}

void write_record(const std::string& path, const Entries& entries, const Json& summary) {
  const File file(path, File::Use::overwrite);
  RecordWriter writer(file, 1U << 20);
  for (const auto& [entry, content] : entries) require(writer.add(entry, content));
  writer.finish(summary);
}

// How many entries the record gives back. Each must be one that went in, whatever has become of the file.
std::size_t count_intact(const std::string& path, const Entries& written) try {
  const RecordReader record(path);
  bool is_whole = false;
  std::size_t count = 0;
  for (const RecordEntry& entry : record.entries(is_whole)) {
    const std::string content = record.content(entry);
    require(count < written.size());
    const auto& [original, original_content] = written[count++];
    require(content == original_content && entry.path == original.path && entry.kind == original.kind &&
            entry.permissions == original.permissions && entry.modified_ns == original.modified_ns);
  }
  return count;
} catch (const Error&) {
  return 0;
}

// Only files are restored, into a new folder. With no link made there, a path that lies within it cannot lead out.
void restore_files(const Restoration& restoration, const std::string& folder) {
  for (const RestoreStep& step : restoration.steps()) {
    if (step.state != RestoreStep::State::absent) continue;
    require((std::filesystem::path(step.path).lexically_normal().string() + '/').starts_with(folder + '/'));
    if (step.entry.kind == Kind::link || step.entry.kind == Kind::folder) continue;
    try {
      restoration.carry_out(step);
    } catch (const Error&) {
      continue;
    }
    require(status_of(step.path).size == step.entry.size);
  }
}

void list_and_restore(const UndoStore& store, const std::string& folder) {
  const std::vector<SavedCall> calls = saved_calls(store);
  for (const bool as_json : {false, true}) print_saved_calls(calls, "/home/ada/shop", "/home/ada", as_json);
  for (const SavedCall& call : calls) restore_files(Restoration(store, call, folder), folder);
}

void fuzz(const Bundle& bundle) {
  const testing::ScratchFolder scratch;
  const UndoStore store(scratch.path(), {});
  const std::string restored = scratch.path() + "/restored";
  const std::string path = scratch.write("undo/" + RecordName{.id = "bb583c"}.text(), bundle.head);
  if (bundle.parts.empty()) return list_and_restore(store, restored);

  std::string_view summary = bundle.head;
  const std::string name = replace_all(take_until(summary, '\n'), "/", "");
  const Entries entries = entries_in(bundle);
  write_record(path, entries, try_parse_json(summary).value_or(Json()));
  require(count_intact(path, entries) == entries.size());

  std::string damaged = read_file(path);
  const std::size_t chance = std::hash<std::string>()(damaged);
  char& byte = damaged[chance % damaged.size()];
  byte = static_cast<char>(byte ^ (1 << (chance >> 61)));
  count_intact(scratch.write("flipped", damaged), entries);
  count_intact(scratch.write("cut", damaged.substr(0, chance % damaged.size())), entries);

  rename_file(path, store.folder() + '/' + name);
  list_and_restore(store, restored);
  scratch.write("undo/ledger", bundle["ledger"]);
  try {
    store.book({.time = 1, .id = "next", .size = 1}, Deadline(UndoStore::k_patience));
  } catch (const Error&) {
    // A name can claim that the store is full.
  }
}

}  // namespace
}  // namespace riskgate::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace riskgate::fuzzing;
  fuzz(Bundle(text_of(data, size)));
  return 0;
}
