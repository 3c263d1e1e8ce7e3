#include "undo/saving.h"

#include <algorithm>
#include <set>

#include "base/error.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/text.h"
#include "base/unicode.h"
#include "gate/places.h"
#include "store/database.h"
#include "undo/git_objects.h"
#include "undo/record.h"

namespace riskgate {
namespace {

using Kind = RecordEntry::Kind;

constexpr std::size_t k_most_files = 5000;
constexpr std::size_t k_most_named = 5;
constexpr std::size_t k_longest_name = 60;  // In code points. With these, a summary fits RecordWriter::k_overhead.

struct Item {
  const Endangered* original;
  RecordEntry entry;
  std::optional<std::string> content;  // Unless it is read from the file when its turn comes.

  std::size_t cost() const { return RecordWriter::k_entry_overhead + entry.path.size() + entry.size; }
  bool is_file() const { return entry.kind == Kind::file || entry.kind == Kind::link || entry.kind == Kind::staged; }
};

bool has_side_file(const std::string& database) {
  return path_exists(database + "-wal") || path_exists(database + "-journal");
}

class Saver {
 public:
  Saver(const UndoStore& store, const SaveRequest& request) : store_(store), request_(request) {}

  Saving run(std::string& failure) && {
    for (const Endangered& original : request_.endangered) gather(original);
    // A database's snapshot holds what these do.
    std::erase_if(items_, [&](const Item& item) { return side_files_.contains(item.entry.path); });
    if (std::all_of(items_.begin(), items_.end(), [](const Item& item) { return item.entry.kind == Kind::folder; }))
      return std::move(saving_);
    keep_what_fits();
    const Timestamp time = now();
    const auto tick = std::chrono::steady_clock::now().time_since_epoch().count();
    const std::string id = fmt::format("{:06x}", checksum(fmt::format("{} {}", time, tick)) & 0xFFFFFFU);
    for (const bool secrets : {false, true}) write_record({time, id, request_.pool, secrets}, failure);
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
    if (missed_.insert(&original).second) saving_.missed.push_back(name_of(original));
    saving_.effects_missed.insert(original.effect);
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
    const FileStatus status = own_status_of(original.path).value_or(FileStatus());
    Item item{&original, {Kind::file, original.path, status.permissions, status.modified_ns}};
    if (status.kind == FileStatus::Kind::folder) {
      item.entry.kind = Kind::folder;
      item.content = "";
    } else if (status.kind == FileStatus::Kind::link) {
      item.entry.kind = Kind::link;
      item.content = read_link(original.path).value_or("");
    } else if (!status.is_regular) {
      return;
    } else if (status.size > 0 && status.size % 512 == 0) {
      item.content = read_if_database(original.path, status);
    }
    item.entry.size = item.content ? item.content->size() : status.size;
    items_.push_back(std::move(item));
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
    for (const std::string_view suffix : k_database_suffixes) side_files_.insert(path + std::string(suffix));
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
    std::size_t bytes = 2 * RecordWriter::k_overhead;
    std::size_t files = 0;
    std::erase_if(items_, [&](const Item& item) {
      if (missed_.contains(item.original)) return true;
      const bool is_one_too_many = item.is_file() && files == k_most_files;
      if (!is_one_too_many && bytes + item.cost() <= room) {
        bytes += item.cost();
        files += item.is_file() ? 1 : 0;
        return false;
      }
      if (item.entry.kind == Kind::folder) return true;
      const std::string lacks_room = room < store_.largest_record() ? "the disk is nearly full" : too_large();
      miss(*item.original, is_one_too_many ? fmt::format("one call saves at most {} files", k_most_files) : lacks_room);
      return true;
    });
  }

  bool copy(const Item& item, RecordWriter& writer) {
    if (deadline_.passed()) {
      miss(*item.original, "saving took too long");
      return false;
    }
    std::optional<std::string> read;
    if (!item.content) {
      const File file(item.entry.path, File::Use::read);
      // One byte more shows that it has grown.
      read = file ? file.read_at(0, item.entry.size + 1) : std::nullopt;
    }
    const std::optional<std::string>& content = item.content ? item.content : read;
    if (content && content->size() <= item.entry.size && writer.add(item.entry, *content)) return true;
    miss(*item.original, content ? "it is being written" : "it cannot be read");
    return false;
  }

  void write_record(RecordName name, std::string& failure) {
    std::vector<const Item*> part;
    name.size = RecordWriter::k_overhead + request_.project.size();
    for (const Item& item : items_) {
      if (item.original->is_secret != name.has_secrets) continue;
      part.push_back(&item);
      name.size += item.cost();
    }
    if (part.empty()) return;
    try {
      const std::unique_ptr<Booking> booking = store_.book(name, deadline_);
      RecordWriter writer(booking->file(), name.size);
      Saving saved;
      Json names = Json::Array();
      for (const Item* item : part) {
        if (missed_.contains(item->original) || !copy(*item, writer)) continue;
        if (item->entry.kind == Kind::folder || item->entry.kind == Kind::pack) continue;
        ++(item->is_file() ? saved.files : item->entry.kind == Kind::branch ? saved.branches : saved.stashes);
        if (names.items().size() < k_most_named)
          names.push(shorten(printable(name_of(*item->original)), k_longest_name));
      }
      writer.finish(summary_of(saved, std::move(names)));
      booking->finish();
      saving_.files += saved.files;
      saving_.branches += saved.branches;
      saving_.stashes += saved.stashes;
      if (saving_.files + saving_.branches + saving_.stashes > 0) saving_.id = name.id;
    } catch (const Error& error) {
      failure = error.what();
      for (const Item* item : part) {
        if (item->entry.kind != Kind::folder) miss(*item->original, failure);
      }
    }
  }

  Json summary_of(const Saving& saved, Json names) const {
    Json summary = Json::Object{{"project", request_.project},
                                {"call", shorten(printable(request_.call), 4 * k_longest_name)},
                                {"files", saved.files},
                                {"branches", saved.branches},
                                {"stashes", saved.stashes},
                                {"names", std::move(names)},
                                {"left_to_git", request_.leaves_some_to_git},
                                {"not_saved", saving_.missed.size()}};
    if (!saving_.missed.empty())
      summary.set("first_not_saved", shorten(printable(saving_.missed.front()), k_longest_name));
    return summary;
  }

  const UndoStore& store_;
  const SaveRequest& request_;
  const Deadline deadline_{k_saving_time};
  std::vector<Item> items_;
  std::set<std::string> gathered_;
  std::set<std::string> side_files_;
  std::set<const Endangered*> missed_;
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
