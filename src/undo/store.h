// The folder of records, and its hard cap.
//
// A record's name tells its time, id, pool and size, so one listing gives the store's age and use. A save does not even
// list: under a short lock it adds its size to a ledger, and only when that says that the store is full, or an hour has
// passed, is the folder swept. The size is booked before a byte is written, and stays booked if the hook is killed, so
// the ledger can only err on the high side.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "base/os/file.h"
#include "gate/config.h"

namespace riskgate {

struct RecordName {
  // Where the store is full, the pool that has more than half gives way, so overwrites cannot push out deletes.
  enum class Pool : char { deletes = 'd', overwrites = 'o', undone = 'u' };  // What an undo replaced counts as deleted.

  Timestamp time = 0;
  std::string id;
  Pool pool = Pool::deletes;
  bool has_secrets = false;  // A call's secrets are a record of their own, which lasts a day.
  bool was_restored = false;
  std::size_t size = 0;  // As booked.

  std::string text() const;
};

// A record that is being written. Unless it is finished, it goes away with this.
class Booking {
 public:
  Booking(std::string path, std::string final_path);
  Booking(const Booking&) = delete;
  Booking& operator=(const Booking&) = delete;
  ~Booking();

  const File& file() const { return file_; }
  void finish();

 private:
  std::string path_;
  std::string final_path_;
  File file_;
};

// What changes it throws Error.
class UndoStore {
 public:
  static constexpr std::chrono::seconds k_patience{10};

  UndoStore(const std::string& state_folder, const UndoSettings& settings);

  const std::string& folder() const { return folder_; }
  std::string ledger_path() const;
  std::string path_of(const RecordName& name) const;
  // The most that one record may take.
  std::size_t largest_record() const;
  // The most that one may take now, given the disk's free space.
  std::size_t room_on_disk() const;

  // Makes room for `name.size` bytes.
  std::unique_ptr<Booking> book(RecordName name, const Deadline& deadline) const;
  // Oldest first.
  std::vector<RecordName> records() const;
  void mark_restored(RecordName name) const;
  // Removes what has expired, and what killed hooks have left.
  void sweep(const Deadline& deadline = Deadline(k_patience)) const;
  // Removes the copies of secret files that are older than that, and counts them. It needs no settings, and no lock.
  std::size_t drop_secrets(Timestamp age = k_day) const;
  // Says how many bytes that freed.
  std::size_t purge() const;

 private:
  struct Use {
    std::size_t bytes = 0;
    std::size_t records = 0;
  };

  File lock_ledger(const Deadline& deadline) const;
  Use drop_dead_bookings() const;
  Use make_room(Use open, const RecordName& coming) const;
  static void write_ledger(const File& ledger, Use use, Timestamp next_sweep);

  std::string folder_;
  std::size_t capacity_;
  Timestamp lifetime_;
};

}  // namespace riskgate
