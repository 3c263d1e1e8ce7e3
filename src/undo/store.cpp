#include "undo/store.h"

#include <algorithm>
#include <thread>

#include "base/error.h"
#include "base/text.h"
#include "store/state_path.h"

namespace riskgate {
namespace {

constexpr std::size_t k_most_records = 1000;
constexpr std::size_t k_largest_record = 64U << 20;
constexpr std::size_t k_block = 4096;
constexpr std::size_t k_ledger_size = 64;
constexpr Timestamp k_sweep_interval = 3'600'000;

// TIME-ID-FLAGS.SIZE
std::optional<RecordName> parse_record_name(std::string_view text) {
  const std::optional<long long> time = parse_integer(take_until(text, '-'));
  const std::string_view id = take_until(text, '-');
  const std::string_view flags = take_until(text, '.');
  const std::optional<long long> size = parse_integer(text);
  if (!time || !size || *size < 0 || flags.empty()) return std::nullopt;
  return RecordName{*time,
                    std::string(id),
                    static_cast<RecordName::Pool>(flags.front()),
                    contains(flags, 's'),
                    contains(flags, 'r'),
                    static_cast<std::size_t>(*size)};
}

bool is_overwrite(const RecordName& name) { return name.pool == RecordName::Pool::overwrites; }

}  // namespace

std::string RecordName::text() const {
  return fmt::format("{:013}-{}-{}{}{}.{}", time, id, static_cast<char>(pool), has_secrets ? "s" : "",
                     was_restored ? "r" : "", size);
}

// Its lock shows that its writer is alive.
Booking::Booking(std::string path, std::string final_path)
    : path_(std::move(path)), final_path_(std::move(final_path)), file_(path_, File::Use::create_new) {
  if (!file_) fail_system("cannot write to", Path(final_path_).parent().text());
  file_.lock();
}

Booking::~Booking() {
  if (!path_.empty()) remove_file(path_);
}

void Booking::finish() {
  if (!rename_file(path_, final_path_)) fail_system("cannot write", final_path_);
  path_.clear();
}

UndoStore::UndoStore(const std::string& state_folder, const UndoSettings& settings)
    : folder_(state_path(state_folder, "undo")),
      capacity_((static_cast<std::size_t>(settings.max_mb) << 20) - k_block),  // The ledger takes one.
      lifetime_(settings.days * k_day) {}

std::string UndoStore::ledger_path() const { return state_path(folder_, "ledger"); }
std::string UndoStore::path_of(const RecordName& name) const { return Path(folder_) / name.text(); }
std::size_t UndoStore::largest_record() const { return std::min(k_largest_record, capacity_ / 2 / k_block * k_block); }

std::size_t UndoStore::room_on_disk() const {
  std::optional<DiskSpace> space;
  for (Path folder = folder_; !space && folder.text().size() > 1; folder = folder.parent()) space = space_at(folder);
  if (!space || space->total == 0) return largest_record();
  // The user's own work needs the last of it more.
  const std::uint64_t spared = std::min<std::uint64_t>(space->total / 20, 1U << 30);
  return std::min<std::uint64_t>(largest_record(), space->free - std::min(space->free, spared));
}

File UndoStore::lock_ledger(const Deadline& deadline) const {
  if (folder_.empty()) fail("{}", k_no_state_folder);
  File ledger(ledger_path(), File::Use::update);
  if (!ledger && last_failure() == SystemFailure::absent) {
    make_folders(Path(folder_) / "open", ReadableBy::owner);
    ledger = File(ledger_path(), File::Use::update);
  }
  if (!ledger) fail_system("cannot write to", folder_);
  while (!ledger.try_lock()) {
    if (deadline.passed()) fail("another process keeps {} locked", folder_);
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  return ledger;
}

void UndoStore::write_ledger(const File& ledger, Use use, Timestamp next_sweep) {
  const std::string line = fmt::format("{:<63}\n", fmt::format("{} {} {}", use.bytes, use.records, next_sweep));
  if (!ledger.write(line)) fail_system("cannot write to", "the store");
}

// Gives what the live ones have booked.
UndoStore::Use UndoStore::drop_dead_bookings() const {
  Use alive;
  const std::string open = Path(folder_) / "open";
  for (const std::string& name : list_folder(open)) {
    const File booking(Path(open) / name, File::Use::read);
    if (booking && booking.try_lock() && remove_file(Path(open) / name)) continue;
    alive = {alive.bytes + parse_record_name(name).value_or(RecordName()).size, alive.records + 1};
  }
  return alive;
}

// It frees a tenth more than is needed, so that a full store is not swept for each save.
UndoStore::Use UndoStore::make_room(Use open, const RecordName& coming) const {
  const Timestamp time = now();
  std::vector<RecordName> pools[2];  // Deletes, then overwrites. The oldest is last.
  Use uses[2]{open, {}};
  const auto count = [&](const RecordName& name) {
    Use& use = uses[is_overwrite(name) ? 1 : 0];
    use = {use.bytes + name.size, use.records + 1};
  };
  if (coming.size > 0) count(coming);
  const std::vector<RecordName> all = records();
  for (auto name = all.rbegin(); name != all.rend(); ++name) {
    if (time - name->time > (name->has_secrets ? k_day : lifetime_) && remove_file(path_of(*name))) continue;
    pools[is_overwrite(*name) ? 1 : 0].push_back(*name);
    count(*name);
  }
  const auto total = [&] { return Use{uses[0].bytes + uses[1].bytes, uses[0].records + uses[1].records}; };
  const bool is_full = total().bytes > capacity_ || total().records > k_most_records;
  while (is_full && (total().bytes > capacity_ / 10 * 9 || total().records > k_most_records / 10 * 9)) {
    const bool lacks_bytes = total().bytes > capacity_ / 10 * 9;
    const std::size_t larger =
        (lacks_bytes ? uses[1].bytes >= uses[0].bytes : uses[1].records >= uses[0].records) ? 1 : 0;
    if (pools[larger].empty() || !remove_file(path_of(pools[larger].back()))) break;
    uses[larger] = {uses[larger].bytes - pools[larger].back().size, uses[larger].records - 1};
    pools[larger].pop_back();
  }
  return total();
}

std::unique_ptr<Booking> UndoStore::book(RecordName name, const Deadline& deadline) const {
  name.size = (name.size + k_block - 1) / k_block * k_block;
  const File ledger = lock_ledger(deadline);
  const Use open = drop_dead_bookings();
  const std::string line = ledger.read_at(0, k_ledger_size).value_or("");
  std::string_view rest = line;
  const auto number = [&rest] { return static_cast<std::size_t>(parse_integer(take_word(rest)).value_or(0)); };
  Use use{number() + name.size, number() + 1};
  auto next_sweep = static_cast<Timestamp>(number());
  const bool is_due = name.time >= next_sweep || next_sweep > name.time + 2 * k_sweep_interval;
  if (is_due || use.bytes > capacity_ || use.records > k_most_records) {
    make_folders(Path(folder_) / "open", ReadableBy::owner);
    use = make_room(open, name);
    next_sweep = name.time + k_sweep_interval;
  }
  if (use.bytes > capacity_) fail("the store is full");
  write_ledger(ledger, use, next_sweep);
  return std::make_unique<Booking>(Path(folder_) / ("open/" + name.text()), path_of(name));
}

std::vector<RecordName> UndoStore::records() const {
  std::vector<RecordName> names;
  for (const std::string& text : list_folder(folder_)) {
    if (std::optional<RecordName> name = parse_record_name(text); name && name->text() == text)
      names.push_back(std::move(*name));
  }
  return names;
}

void UndoStore::mark_restored(RecordName name) const {
  const File ledger = lock_ledger(Deadline(k_patience));
  const std::string before = path_of(name);
  name.was_restored = true;
  rename_file(before, path_of(name));
}

void UndoStore::sweep(const Deadline& deadline) const {
  if (!is_folder(folder_)) return;
  const File ledger = lock_ledger(deadline);
  write_ledger(ledger, make_room(drop_dead_bookings(), {}), now() + k_sweep_interval);
}

std::size_t UndoStore::drop_secrets(Timestamp age) const {
  if (folder_.empty()) return 0;
  std::size_t dropped = 0;
  for (const std::string& folder : {folder_, Path(folder_) / "open"}) {
    for (const std::string& text : list_folder(folder)) {
      const std::optional<RecordName> name = parse_record_name(text);
      const bool is_due = name && name->has_secrets && (age == 0 || now() - name->time > age);
      if (is_due && remove_file(Path(folder) / text)) ++dropped;
    }
  }
  return dropped;
}

std::size_t UndoStore::purge() const {
  std::size_t freed = 0;
  for (const RecordName& name : records()) {
    freed += status_of(path_of(name)).size;
    if (!remove_file(path_of(name)) && last_failure() != SystemFailure::absent)
      fail_system("cannot remove", path_of(name));
  }
  sweep();
  return freed;
}

}  // namespace riskgate
