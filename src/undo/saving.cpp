#include "undo/saving.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/error.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/text.h"
#include "base/unicode.h"
#include "gate/places.h"
#include "knowledge/path_classes.h"
#include "store/database.h"
#include "undo/git_objects.h"
#include "undo/record.h"

namespace riskgate {
namespace {

using Kind = RecordEntry::Kind;

constexpr std::size_t k_most_files = 5000;
constexpr std::size_t k_most_named = 5;
constexpr std::size_t k_most_notes = 20;       // Of what was missed, and of what is left to git.
constexpr std::size_t k_most_visits = 10'000;  // In the search for folders.
constexpr std::size_t k_longest_name = 60;     // In code points. With these, a summary fits RecordWriter::k_overhead.

struct Item {
  const Endangered* original;
  RecordEntry entry;
  std::optional<std::string> content;                // Unless it is read from the file when its turn comes.
  std::vector<std::pair<Kind, std::string>> traits;  // The entries that go before it.

  std::size_t cost() const {
    std::size_t bytes = RecordWriter::k_entry_overhead + entry.path.size() + entry.size;
    for (const auto& [kind, text] : traits) bytes += RecordWriter::k_entry_overhead + text.size();
    return bytes;
  }
  bool is_folder() const { return entry.kind == Kind::folder; }
  bool is_file() const {
    return !is_folder() && (original->kind == Endangered::Kind::file || entry.kind == Kind::staged);
  }
};

RecordEntry entry_of(Kind kind, std::string path, const Inode& inode) {
  return {kind, std::move(path), inode.status.permissions, inode.status.modified_ns, inode.owner};
}

// Each name of a file gets a copy of its own, so that it can come back whatever has become of the others.
Item item_of(const Endangered* original, Kind kind, const std::string& path, const Inode& inode) {
  Item item{original, entry_of(kind, path, inode)};
  if (kind == Kind::folder) item.content = "";
  for (const ExtendedAttribute& attribute : attributes_of(path))
    item.traits.emplace_back(Kind::attribute, attribute.name + '\0' + attribute.value);
  const auto& [disk, number] = inode.status.identity;
  if (kind == Kind::file && inode.names > 1)
    item.traits.emplace_back(Kind::identity, fmt::format("{} {}", disk, number));
  return item;
}

bool add_item(const Item& item, std::string_view content, RecordWriter& writer) {
  const auto add_trait = [&](const auto& trait) { return writer.add({.kind = trait.first}, trait.second); };
  return std::all_of(item.traits.begin(), item.traits.end(), add_trait) && writer.add(item.entry, content);
}

bool has_side_file(const std::string& database) {
  return path_exists(database + "-wal") || path_exists(database + "-journal");
}

// One byte more shows that it has grown. A single read mostly does, which spares a fifth of a file's system calls.
std::optional<std::string> read_original(const RecordEntry& entry) {
  const File file(entry.path, File::Use::read);
  if (!file) return std::nullopt;
  std::string bytes;
  if (file.read_onto(bytes, entry.size + 1) == entry.size) return bytes;
  return file.read_at(0, entry.size + 1);
}

class Saver {
 public:
  Saver(const UndoStore& store, const SaveRequest& request) : store_(store), request_(request) {}

  Saving run(std::string& failure) && {
    for (const Endangered& original : request_.endangered) gather(original);
    fold_side_files();
    const bool has_only_folders =
        std::all_of(items_.begin(), items_.end(), [](const Item& item) { return item.is_folder(); });
    if (has_only_folders && missed_.empty()) return std::move(saving_);
    gather_folders();
    keep_what_fits();
    const Timestamp time = now();
    const auto tick = std::chrono::steady_clock::now().time_since_epoch().count();
    const std::string id = fmt::format("{:06x}", checksum(fmt::format("{} {}", time, tick)) & 0xFFFFFFU);
    for (const bool secrets : {false, true}) write_record({time, id, request_.pool, secrets}, failure);
    // Without a word of this loss, `undo` would take an older call for the latest.
    if (!has_record_ && request_.pool != RecordName::Pool::undone) write_misses({time, id, request_.pool});
    return std::move(saving_);
  }

 private:
  std::string name_of(const Endangered& original) const {
    if (original.kind == Endangered::Kind::branch) return "the branch " + original.name;
    if (original.kind == Endangered::Kind::stash) return "the stash " + original.name;
    if (original.kind == Endangered::Kind::staged) return "the staged " + original.name;
    const std::string path = shown_path(original.path, request_.project, request_.home);
    return original.kind == Endangered::Kind::unlisted ? "files in " + path : path;
  }

  void miss(const Endangered& original, std::string_view why) {
    if (saving_.missed.empty()) saving_.why_missed = why;
    saving_.effects_missed.insert(original.effect);
    if (!missed_.insert(&original).second) return;
    saving_.missed.push_back(name_of(original));
    if (misses_.size() == k_most_notes || request_.pool == RecordName::Pool::undone) return;
    // By its time, `undo` can tell whether the call has touched it.
    const bool is_on_disk = original.kind == Endangered::Kind::file || original.kind == Endangered::Kind::unlisted;
    const Inode inode = is_on_disk ? inode_of(original.path).value_or(Inode()) : Inode();
    const std::string note = Json(Json::Object{{"name", saving_.missed.back()}, {"why", why}}).dump();
    Item& item = misses_.emplace_back(Item{&original, entry_of(Kind::missed, original.path, inode), note});
    item.entry.size = note.size();
  }

  void gather(const Endangered& original) try {
    if (original.kind == Endangered::Kind::unlisted) return miss(original, "too many to save");
    if (Path(original.path).is_within(store_.folder())) return;
    if (!gathered_.insert(original.path + '\0' + original.name + original.id).second) return;
    if (original.is_secret && !request_.with_secrets) return miss(original, "your config keeps secrets out");
    if (original.kind == Endangered::Kind::file) return gather_file(original);
    for (auto& [entry, content] : entries_of_git_object(original, request_.project, deadline_)) {
      entry.size = content.size();
      items_.push_back({&original, std::move(entry), std::move(content)});
    }
  } catch (const Error& error) {
    miss(original, error.what());
  }

  void gather_file(const Endangered& original) {
    const Inode inode = inode_of(original.path).value_or(Inode());
    const FileStatus& status = inode.status;
    if (status.kind == FileStatus::Kind::folder)
      return items_.push_back(item_of(&original, Kind::folder, original.path, inode));
    if (status.kind != FileStatus::Kind::link && !status.is_regular) return;
    Item item = status.is_regular ? item_of(&original, Kind::file, original.path, inode)
                                  : Item{&original, entry_of(Kind::link, original.path, inode)};
    if (!status.is_regular) {
      item.content = read_link(original.path).value_or("");
    } else if (status.size > 0 && status.size % 512 == 0) {
      item.content = read_if_database(original.path, status);
      if (folded_.contains(original.path)) item.entry.kind = Kind::snapshot;
    }
    item.entry.size = item.content ? item.content->size() : status.size;
    items_.push_back(std::move(item));
  }

  // A database's snapshot holds what its side files do, so they count as saved with it.
  void fold_side_files() {
    if (folded_.empty()) return;
    std::erase_if(items_, [&](const Item& item) {
      const std::string& path = item.entry.path;
      const std::size_t dash = path.rfind('-');
      const auto database = folded_.find(path.substr(0, dash));
      if (dash == std::string::npos || database == folded_.end()) return false;
      const auto* const end = std::end(k_database_suffixes);
      if (std::find(std::begin(k_database_suffixes), end, path.substr(dash)) == end) return false;
      ++database->second;
      return true;
    });
  }

  // Git lists no folders, and a private one must not come back open to all.
  void gather_folders() {
    std::set<std::string, std::less<>> known;
    for (const Item& item : items_) known.insert(item.entry.path);
    const auto add = [&](const Endangered* original, const std::string& path) {
      const std::optional<Inode> inode = inode_of(path);
      if (inode && inode->status.kind == FileStatus::Kind::folder)
        items_.push_back(item_of(original, Kind::folder, path, *inode));
    };
    std::size_t visits = 0;
    for (std::size_t i = 0; i < items_.size() && visits < k_most_visits; ++i) {
      if (!items_[i].is_folder()) continue;
      const std::string folder = items_[i].entry.path;
      for (const std::string& name : list_folder(folder)) {
        const std::string path = Path(folder) / name;
        if (!known.insert(path).second || ++visits > k_most_visits) continue;
        if (name != ".git" && !classify_relative_path(name + "/a").has_any({Fact::cache, Fact::generated}))
          add(items_[i].original, path);
      }
    }
    known.clear();
    for (const Item& item : items_) {
      if (item.is_folder()) known.insert(item.entry.path);
    }
    for (std::size_t i = 0, count = items_.size(); i < count; ++i) {
      const std::string path = items_[i].entry.path;
      for (Path above = Path(path).parent(); may_go(above) && known.insert(above.string()).second;
           above = above.parent())
        add(items_[i].original, above.string());
    }
  }

  // The top folders and the home outlast any call that can be undone, and the project all but those that name it.
  bool may_go(Path folder) const {
    if (folder.parent().text().size() <= 1 || Path(request_.home).is_within(folder)) return false;
    const auto takes_it = [&](const std::string& deleted) { return folder.is_within(deleted); };
    return !Path(request_.project).is_within(folder) ||
           std::any_of(request_.deleted.begin(), request_.deleted.end(), takes_it);
  }

  // The bytes of a database in use are no database. SQLite is only asked then, since it leaves files beside an idle
  // one.
  std::optional<std::string> read_if_database(const std::string& path, const FileStatus& status) {
    if (File(path, File::Use::read).read_at(0, k_database_start.size()) != k_database_start) return std::nullopt;
    held_bytes_ += status.size + status_of(path + "-wal").size / 2;
    if (held_bytes_ > store_.largest_record()) fail("{}", too_large());
    if (!has_side_file(path)) {
      std::string bytes = read_file(path);
      if (!has_side_file(path) && status_of(path).modified_ns == status.modified_ns) return bytes;
    }
    SqliteFile database(path, SqliteFile::Use::read);
    database.wait_until(Deadline(std::chrono::milliseconds(deadline_.milliseconds_left() / 2)));
    std::string bytes = database.snapshot();
    folded_.emplace(path, 0);
    return bytes;
  }

  std::string too_large() const {
    return fmt::format("one call saves at most {:.3g} MB", static_cast<double>(store_.largest_record()) / (1U << 20));
  }

  // A repository's own files come last. A ref is of no use without its pack, which comes just before it.
  void keep_what_fits() {
    const auto rank = [](const Item& item) {
      const bool is_gits =
          item.original->kind == Endangered::Kind::branch || item.original->kind == Endangered::Kind::stash;
      return std::tuple(contains(item.entry.path, "/.git/"), !is_gits, is_gits ? 0 : item.entry.size);
    };
    std::stable_sort(items_.begin(), items_.end(), [&](const Item& a, const Item& b) { return rank(a) < rank(b); });
    const std::size_t room = store_.room_on_disk();
    std::size_t bytes = 2 * (RecordWriter::k_overhead + request_.project.size());
    std::size_t files = 0;
    std::erase_if(items_, [&](const Item& item) {
      if (is_given_up(item)) return true;
      const bool is_one_too_many = item.is_file() && files == k_most_files;
      if (!is_one_too_many && bytes + item.cost() <= room) {
        bytes += item.cost();
        files += item.is_file() ? 1 : 0;
        return false;
      }
      if (item.is_folder()) return true;
      const std::string lacks_room = room < store_.largest_record() ? "the disk is nearly full" : too_large();
      miss(*item.original, is_one_too_many ? fmt::format("one call saves at most {} files", k_most_files) : lacks_room);
      return true;
    });
  }

  bool is_given_up(const Item& item) const { return !item.is_folder() && missed_.contains(item.original); }

  bool copy(const Item& item, RecordWriter& writer) {
    if (item.is_folder()) return add_item(item, "", writer);
    if (deadline_.passed()) {
      miss(*item.original, "saving took too long");
      return false;
    }
    const std::optional<std::string> read = item.content ? std::nullopt : read_original(item.entry);
    const std::optional<std::string>& content = item.content ? item.content : read;
    if (content && content->size() <= item.entry.size && add_item(item, *content, writer)) return true;
    miss(*item.original, content ? "it is being written" : "it cannot be read");
    return false;
  }

  // Folders go with the secrets only where there is nothing else.
  std::vector<const Item*> part_of(bool secrets) const {
    const auto is_plain = [](const Item& item) { return !item.is_folder() && !item.original->is_secret; };
    const bool has_plain = std::any_of(items_.begin(), items_.end(), is_plain);
    std::vector<const Item*> part;
    for (const Item& item : items_) {
      if ((item.is_folder() ? !has_plain : item.original->is_secret) == secrets) part.push_back(&item);
    }
    if (std::all_of(part.begin(), part.end(), [](const Item* item) { return item->is_folder(); })) part.clear();
    return part;
  }

  // What the call's records do not hold, and have not yet said.
  std::vector<Item> notes() const {
    std::vector<Item> notes = misses_;
    notes.erase(notes.begin(), notes.begin() + static_cast<std::ptrdiff_t>(misses_noted_));
    for (std::size_t i = 0; !has_record_ && i < std::min(request_.deleted.size(), k_most_notes); ++i)
      notes.push_back({nullptr, {Kind::deleted, request_.deleted[i]}, ""});
    return notes;
  }

  void count(const Item& item, Saving& saved, Json& names) const {
    if (item.is_folder() || item.entry.kind == Kind::pack) return;
    ++(item.is_file() ? saved.files : item.entry.kind == Kind::branch ? saved.branches : saved.stashes);
    if (item.entry.kind == Kind::snapshot) saved.files += folded_.at(item.entry.path);
    if (names.items().size() < k_most_named) names.push(shorten(printable(name_of(*item.original)), k_longest_name));
  }

  void write(RecordName name, const std::vector<const Item*>& part) {
    name.size = RecordWriter::k_overhead + request_.project.size();
    for (const Item* item : part) name.size += item->cost();
    for (const Item& note : notes()) name.size += note.cost();
    const std::unique_ptr<Booking> booking = store_.book(name, deadline_);
    RecordWriter writer(booking->file(), name.size);
    Saving saved;
    Json names = Json::Array();
    for (const Item* item : part) {
      if (!is_given_up(*item) && copy(*item, writer)) count(*item, saved, names);
    }
    // What was missed only just now may find no room. The summary still counts it.
    for (const Item& note : notes()) writer.add(note.entry, note.content.value_or(""));
    writer.finish(summary_of(saved, std::move(names)));
    booking->finish();
    has_record_ = true;
    misses_noted_ = misses_.size();
    saving_.files += saved.files;
    saving_.branches += saved.branches;
    saving_.stashes += saved.stashes;
    if (saving_.files + saving_.branches + saving_.stashes > 0) saving_.id = name.id;
  }

  void write_record(const RecordName& name, std::string& failure) {
    const std::vector<const Item*> part = part_of(name.has_secrets);
    try {
      if (!part.empty()) write(name, part);
    } catch (const Error& error) {
      failure = error.what();
      for (const Item* item : part) {
        if (!item->is_folder()) miss(*item->original, failure);
      }
    }
  }

  void write_misses(const RecordName& name) try { write(name, {}); } catch (const Error&) {
    // The ask and the log name them all the same.
  }

  Json summary_of(const Saving& saved, Json names) const {
    Json summary = Json::Object{{"project", request_.project},
                                {"call", shorten(printable(request_.call), 4 * k_longest_name)},
                                {"files", saved.files},
                                {"branches", saved.branches},
                                {"stashes", saved.stashes},
                                {"names", std::move(names)},
                                {"not_saved", saving_.missed.size()}};
    if (request_.is_precaution) summary.set("precaution", true);
    if (!saving_.missed.empty())
      summary.set("first_not_saved", shorten(printable(saving_.missed.front()), k_longest_name));
    return summary;
  }

  const UndoStore& store_;
  const SaveRequest& request_;
  const Deadline deadline_{k_saving_time};
  std::vector<Item> items_;
  std::set<std::string> gathered_;
  std::map<std::string, std::size_t> folded_;  // For each snapshot, how many endangered side files it stands for.
  std::set<const Endangered*> missed_;
  std::vector<Item> misses_;  // The first few, as entries.
  std::size_t misses_noted_ = 0;
  bool has_record_ = false;
  std::size_t held_bytes_ = 0;
  Saving saving_;
};

}  // namespace

Saving save(const UndoStore& store, const SaveRequest& request, std::string& failure) {
  return Saver(store, request).run(failure);
}

std::string shown_path(const std::string& path, const std::string& project, const std::string& home) {
  const std::optional<std::string_view> below =
      project.empty() || project == home ? std::nullopt : Path(path).below(project);
  return below ? std::string(below->empty() ? "." : *below) : abbreviate_home(path, home);
}

}  // namespace riskgate
