// undo/ copies what a call is about to destroy, and gives it back.
//
// It copies only that, before the hook answers, into a capped store outside the repository (store.h), one file for each
// call (record.h). Snapshots of the tree fill disks and make every call pay. A hard link is defeated by `>`. Objects in
// the user's repository would get pushed or pruned. So nothing of the user's changes until they undo (restoring.h).
#pragma once

#include <string>
#include <vector>

#include "facts/saving.h"
#include "undo/store.h"

namespace riskgate {

constexpr std::chrono::milliseconds k_saving_time(2000);

struct SaveRequest {
  std::vector<Endangered> endangered;
  RecordName::Pool pool = RecordName::Pool::deletes;
  bool with_secrets = true;
  bool is_precaution = false;  // Nothing shows that the call touches these files, and nobody is told.
  std::string call;            // For people. Redacted.
  std::string project;
  std::string home;
  std::vector<std::string> deleted;  // The paths that the call names. Their committed files are left to git.
};

// Keeps what fits, small files first, and names the rest, in a record too. `failure` says what is wrong with the store
// itself, if anything.
Saving save(const UndoStore& store, const SaveRequest& request, std::string& failure);

// Below the project, or from ~ or the root.
std::string shown_path(const std::string& path, const std::string& project, const std::string& home);

// The files that SQLite keeps beside a database.
constexpr std::string_view k_database_suffixes[] = {"-wal", "-shm", "-journal"};
constexpr std::string_view k_database_start = "SQLite format 3";

}  // namespace riskgate
