#include "undo/restoring.h"

#include <algorithm>

#include "base/error.h"
#include "base/files.h"
#include "base/os/draft.h"
#include "undo/git_objects.h"
#include "undo/saving.h"

namespace riskgate {
namespace {

using EntryKind = RecordEntry::Kind;
using State = RestoreStep::State;

FileStatus status_at(const std::string& path) {
  const std::optional<FileStatus> status = own_status_of(path);
  if (!status) fail_system("cannot look at", path);
  return *status;
}

// The path had no link among its folders when it was saved. Through one, the file would land somewhere else.
void require_plain_folders(const std::string& path) {
  for (Path folder = Path(path).parent(); folder.text().size() > 1; folder = folder.parent()) {
    const FileStatus status = status_at(folder.string());
    if (status.kind == FileStatus::Kind::link) fail("{} has become a symlink", folder.text());
    if (status.kind == FileStatus::Kind::file) fail("{} has become a file", folder.text());
  }
}

std::vector<std::string> side_files_of(const std::string& path, std::string_view content) {
  std::vector<std::string> found;
  for (const std::string_view suffix : k_database_suffixes) {
    if (content.starts_with(k_database_start) && path_exists(path + std::string(suffix)))
      found.push_back(path + std::string(suffix));
  }
  return found;
}

// SQLite would apply what a deleted database left behind to the restored one.
std::string set_side_files_aside(const std::string& path, std::string_view content) {
  const std::vector<std::string> left = side_files_of(path, content);
  const std::string suffix = fmt::format(".before-undo-{}", now() / 1000);
  for (const std::string& file : left) {
    if (!rename_file(file, file + suffix)) fail_system("cannot rename", file);
  }
  return left.empty() ? ""
                      : fmt::format("its old side files now end in {}; restart any program that had it open", suffix);
}

void add_summary(Json& whole, const Json& part) {
  if (part.is_null()) return;
  if (whole.is_null()) {
    whole = part;
    return;
  }
  whole.set("files", whole["files"].number() + part["files"].number());
  Json names = whole["names"];
  for (const Json& name : part["names"].items()) names.push(name);
  whole.set("names", std::move(names));
}

}  // namespace

std::vector<SavedCall> saved_calls(const UndoStore& store) {
  std::vector<SavedCall> calls;
  for (RecordName& name : store.records()) {
    if (calls.empty() || calls.back().name().id != name.id || calls.back().name().time != name.time)
      calls.emplace_back();
    try {
      add_summary(calls.back().summary, RecordReader(store.path_of(name)).summary());
    } catch (const Error&) {
      // It is listed as damaged, and restoring it says how.
    }
    calls.back().records.push_back(std::move(name));
  }
  std::reverse(calls.begin(), calls.end());
  return calls;
}

Restoration::Restoration(const UndoStore& store, const SavedCall& call, const std::string& folder)
    : project_(call.summary["project"].text()), folder_(folder) {
  for (const RecordName& name : call.records) {
    try {
      const RecordReader& record = *records_.emplace_back(std::make_unique<RecordReader>(store.path_of(name)));
      bool is_whole = true;
      for (RecordEntry& entry : record.entries(is_whole)) plan(std::move(entry), record, name.has_secrets);
      if (!is_whole) fail("the end of {} is damaged", store.path_of(name));
    } catch (const Error& error) {
      steps_.push_back({.state = State::blocked, .note = error.what()});
    }
  }
  std::stable_sort(steps_.begin(), steps_.end(),
                   [](const RestoreStep& a, const RestoreStep& b) { return a.path < b.path; });
}

std::string Restoration::destination_of(const RecordEntry& entry) const {
  if (!Path(entry.path).is_absolute_here() || Path(entry.path).normalised() != entry.path ||
      entry.path.find('\0') != std::string::npos)
    fail("its copy is damaged");
  // The file itself may be saved beside it, or be in use.
  const std::string path = entry.kind == EntryKind::staged ? entry.path + ".staged" : entry.path;
  if (folder_.empty()) return path;
  const std::optional<std::string_view> below = project_.empty() ? std::nullopt : Path(path).below(project_);
  return Path(folder_) / below.value_or(std::string_view(path).substr(Path(path).root().size()));
}

void Restoration::plan(RecordEntry entry, const RecordReader& record, bool is_secret) {
  RestoreStep step{.entry = std::move(entry), .record = &record, .is_secret = is_secret};
  const EntryKind kind = step.entry.kind;
  if (kind == EntryKind::pack) return packs_.push_back(std::move(step));
  try {
    if (kind == EntryKind::branch || kind == EntryKind::stash) {
      const Json ref = parse_json(record.content(step.entry));
      step.note = (kind == EntryKind::branch ? "the branch " : "the stash ") + ref["name"].text();
      if (!folder_.empty()) fail("{} can only return to its repository", step.note);
      if (has_git_ref(step.entry, ref)) step.state = State::same;
    } else {
      step.path = step.entry.path;
      step.path = destination_of(step.entry);
      compare(step);
    }
  } catch (const Error& error) {
    step.state = State::blocked;
    step.note = error.what();
  }
  if (kind != EntryKind::folder) return steps_.push_back(std::move(step));
  if (step.state == State::absent) folders_.push_back(std::move(step));
}

void Restoration::compare(RestoreStep& step) {
  const std::string content = step.record->content(step.entry);
  require_plain_folders(step.path);
  const FileStatus found = status_at(step.path);
  if (!found.exists()) return;
  step.state = State::same;
  if (step.entry.kind == EntryKind::folder) return;
  if (step.entry.kind == EntryKind::link) {
    if (read_link(step.path) != content) fail("it was a symlink to {}, and something else is there now", content);
    return;
  }
  if (!found.is_regular)
    fail("{} is there now", found.kind == FileStatus::Kind::link ? "a symlink" : "a folder or a device");
  if (!side_files_of(step.path, content).empty()) fail("the database is in use; stop its program first, or use --to");
  const bool is_equal = found.size == content.size() && read_file(step.path) == content;
  if (!is_equal || found.permissions != step.entry.permissions) step.state = State::differs;
}

std::string Restoration::carry_out(const RestoreStep& step) const {
  const std::string content = step.record->content(step.entry);
  if (step.path.empty()) {
    // Its pack is the entry before it.
    const auto is_before = [&](const RestoreStep& pack) {
      return pack.record == step.record && pack.entry.offset < step.entry.offset;
    };
    const auto pack = std::find_if(packs_.rbegin(), packs_.rend(), is_before);
    if (pack != packs_.rend()) unpack_git_objects(pack->entry, pack->record->content(pack->entry));
    return restore_git_ref(step.entry, parse_json(content));
  }
  require_plain_folders(step.path);
  make_folders(Path(step.path).parent());
  if (step.entry.kind == EntryKind::link) {
    if (!make_link(step.path, content)) fail_system("cannot make the link", step.path);
    return "";
  }
  if (status_at(step.path).kind == FileStatus::Kind::link) fail("a symlink is there now");
  Draft draft(step.path, ReadableBy::owner);
  draft.write(content);
  std::string remark = set_side_files_aside(step.path, content);
  draft.publish_copy({.modified_ns = step.entry.modified_ns, .permissions = step.entry.permissions},
                     step.state == State::differs);
  return remark;
}

// The deepest come first, since a folder's permissions may shut us out.
void Restoration::restore_folders() const {
  std::vector<const RestoreStep*> folders;
  for (const RestoreStep& folder : folders_) folders.push_back(&folder);
  std::sort(folders.begin(), folders.end(),
            [](const RestoreStep* a, const RestoreStep* b) { return a->path > b->path; });
  for (const RestoreStep* folder : folders) {
    require_plain_folders(folder->path + "/.");
    make_folders(folder->path);
    set_permissions(folder->path, folder->entry.permissions);
  }
}

}  // namespace riskgate
