#include "undo/restoring.h"

#include <algorithm>
#include <set>

#include "base/error.h"
#include "base/files.h"
#include "base/os/draft.h"
#include "base/os/platform.h"
#include "base/text.h"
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

void take_trait(RestoreStep& step, const RecordEntry& trait) {
  const std::string content = step.record->content(trait);
  if (trait.kind == EntryKind::identity) {
    step.identity = content;
    return;
  }
  std::string_view value = content;
  const std::string_view name = take_until(value, '\0');
  step.attributes.push_back({std::string(name), std::string(value)});
}

// By name alone, since a program that only opens a file may change their values.
bool lacks_attributes(const std::string& path, const std::vector<ExtendedAttribute>& attributes) {
  if (attributes.empty()) return false;
  std::set<std::string> names;
  for (ExtendedAttribute& found : attributes_of(path)) names.insert(std::move(found.name));
  return std::any_of(attributes.begin(), attributes.end(),
                     [&](const ExtendedAttribute& saved) { return !names.contains(saved.name); });
}

bool is_as_saved(const std::string& path, const FileStatus& found, const RecordEntry& entry, std::string_view content) {
  // On Windows, who may read a file mostly follows from its folder.
  return found.is_regular && found.size == content.size() && (k_on_windows || found.permissions == entry.permissions) &&
         read_file(path) == content;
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
  // The later part knows of all that was missed.
  for (const std::string_view key : {"not_saved", "first_not_saved"}) {
    if (!part[key].is_null()) whole.set(key, part[key]);
  }
}

}  // namespace

std::size_t SavedCall::count(std::string_view key) const {
  return static_cast<std::size_t>(std::clamp(summary[key].number(), 0.0, 1e9));
}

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
      plan_record(store.path_of(name), name.has_secrets);
    } catch (const Error& error) {
      steps_.push_back({.state = State::blocked, .note = error.what()});
    }
  }
  const auto is_before = [](const RestoreStep& a, const RestoreStep& b) { return a.path < b.path; };
  std::stable_sort(steps_.begin(), steps_.end(), is_before);
  std::sort(folders_.begin(), folders_.end(), is_before);
  note_hard_links();
  // Those that have no entry are taken to have met the same fate as those that have one.
  const std::size_t missed = call.count("not_saved");
  const bool lost_any =
      std::any_of(steps_.begin(), steps_.end(), [](const RestoreStep& step) { return step.state == State::not_saved; });
  if (missed > misses_noted_ && (lost_any || misses_noted_ == 0)) {
    const std::size_t more = missed - misses_noted_;
    const std::string first = call.summary["first_not_saved"].text();
    const std::string all = more == 1 ? first : fmt::format("{} and {} more", first, more - 1);
    steps_.push_back({.state = State::not_saved, .note = lost_any ? fmt::format("{} more", more) : all});
  }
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

void Restoration::plan_record(const std::string& path, bool is_secret) {
  const RecordReader& record = *records_.emplace_back(std::make_unique<RecordReader>(path));
  bool is_whole = true;
  std::vector<RecordEntry> traits;
  for (RecordEntry& entry : record.entries(is_whole)) {
    if (entry.kind == EntryKind::attribute || entry.kind == EntryKind::identity) {
      traits.push_back(std::move(entry));
    } else {
      plan({.entry = std::move(entry), .record = &record, .is_secret = is_secret}, std::exchange(traits, {}));
    }
  }
  if (!is_whole || !traits.empty()) fail("the end of {} is damaged", path);
}

void Restoration::plan(RestoreStep step, const std::vector<RecordEntry>& traits) {
  const EntryKind kind = step.entry.kind;
  try {
    if (kind == EntryKind::pack || kind == EntryKind::deleted || kind == EntryKind::missed) return plan_note(step);
    if (kind == EntryKind::branch || kind == EntryKind::stash) {
      const Json ref = parse_json(step.record->content(step.entry));
      step.note = (kind == EntryKind::branch ? "the branch " : "the stash ") + ref["name"].text();
      if (!folder_.empty()) fail("{} can only return to its repository", step.note);
      if (has_git_ref(step.entry, ref)) step.state = State::same;
    } else {
      step.path = step.entry.path;
      step.path = destination_of(step.entry);
      for (const RecordEntry& trait : traits) take_trait(step, trait);
      compare(step);
    }
  } catch (const Error& error) {
    step.state = State::blocked;
    step.note = error.what();
  }
  if (kind != EntryKind::folder || step.state == State::blocked) return steps_.push_back(std::move(step));
  if (step.state == State::absent) folders_.push_back(std::move(step));
}

// These entries have no place of their own.
void Restoration::plan_note(RestoreStep step) {
  const std::string content = step.record->content(step.entry);
  if (step.entry.kind == EntryKind::pack) return packs_.push_back(std::move(step));
  if (step.entry.kind == EntryKind::deleted) return deleted_.push_back(std::move(step.entry.path));
  const Json miss = parse_json(content);
  ++misses_noted_;
  // What is as it was needs no copy, unless copies are asked for.
  const std::optional<Inode> found = inode_of(step.entry.path);
  if (folder_.empty() && found && found->status.modified_ns == step.entry.modified_ns) return;
  step.state = State::not_saved;
  step.note = miss["name"].text();
  step.why_not_saved = miss["why"].text();
  steps_.push_back(std::move(step));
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
  if (!is_as_saved(step.path, found, step.entry, content) || lacks_attributes(step.path, step.attributes))
    step.state = State::differs;
}

// Writing in place would keep every link, but could leave half a file, under names that nobody agreed to replace.
void Restoration::note_hard_links() {
  std::map<decltype(FileStatus::identity), std::vector<RestoreStep*>> replaced;
  for (RestoreStep& step : steps_) {
    if (!step.identity.empty() && step.state != State::blocked) paths_by_identity_.emplace(step.identity, step.path);
    if (step.state == State::differs) replaced[status_of(step.path).identity].push_back(&step);
  }
  for (const auto& [identity, steps] : replaced) {
    const std::size_t names = inode_of(steps.front()->path).value_or(Inode()).names;
    if (names <= steps.size()) continue;
    for (RestoreStep* step : steps) {
      step->caution = fmt::format("replacing it parts it from {}, where the newer content stays",
                                  count_of(names - steps.size(), "hard link"));
    }
  }
}

// False where no other name of the file is back yet, or the disk has no hard links.
bool Restoration::link_to_twin(const RestoreStep& step, const std::string& content) const {
  const auto [first, last] = paths_by_identity_.equal_range(step.identity);
  const auto twin = std::find_if(first, last, [&](const auto& other) {
    const std::string& path = other.second;
    return path != step.path && is_as_saved(path, status_at(path), step.entry, content) &&
           !lacks_attributes(path, step.attributes);
  });
  if (twin == last) return false;
  if (step.state == State::absent) return make_hard_link(step.path, twin->second);
  const std::string interim = Path(step.path).parent() / fmt::format(".riskgate-link-{}", now());
  if (!make_hard_link(interim, twin->second)) return false;
  const bool is_linked = rename_file(interim, step.path);
  remove_file(interim);
  return is_linked;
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
  // Nothing says that a folder without an entry was open to others.
  make_folders(Path(step.path).parent(), ReadableBy::owner);
  if (step.entry.kind == EntryKind::link) {
    if (!make_link(step.path, content)) fail_system("cannot make the link", step.path);
    set_owner(step.path, step.entry.owner);
    return "";
  }
  if (status_at(step.path).kind == FileStatus::Kind::link) fail("a symlink is there now");
  // What cannot be written must leave the side files alone.
  Draft draft(step.path, ReadableBy::owner);
  draft.write(content);
  std::vector<std::string> remarks{step.entry.kind == EntryKind::snapshot ? "its -wal or -journal is folded in" : "",
                                   step.caution, set_side_files_aside(step.path, content)};
  const Inode original{{.modified_ns = step.entry.modified_ns, .permissions = step.entry.permissions},
                       step.entry.owner};
  if (!link_to_twin(step, content)) draft.publish_copy(original, step.attributes, step.state == State::differs);
  if (lacks_attributes(step.path, step.attributes))
    remarks.emplace_back("not all its extended attributes could be set");
  std::erase(remarks, "");
  return join(remarks, "; ");
}

// Where one cannot be made, its files say so.
void Restoration::prepare_folders() const {
  constexpr unsigned k_owner_may_do_all = 0700;
  for (const RestoreStep& folder : folders_) {
    try {
      require_plain_folders(folder.path + "/.");
      make_folders(folder.path, ReadableBy::owner);
    } catch (const Error&) {
      continue;
    }
    set_owner(folder.path, folder.entry.owner);
    set_attributes(File(folder.path, File::Use::read), folder.attributes);
    set_permissions(folder.path, folder.entry.permissions | k_owner_may_do_all);
  }
}

// The deepest come first, since a folder's permissions may shut us out.
void Restoration::finish_folders() const {
  for (auto folder = folders_.rbegin(); folder != folders_.rend(); ++folder) {
    require_plain_folders(folder->path + "/.");
    if (!set_permissions(folder->path, folder->entry.permissions))
      fail_system("cannot restore the folder", folder->path);
  }
}

}  // namespace riskgate
