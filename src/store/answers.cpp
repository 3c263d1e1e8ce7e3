#include "store/answers.h"

#include <algorithm>
#include <vector>

#include "base/files.h"
#include "base/hash.h"
#include "base/os/file.h"
#include "base/stall.h"
#include "base/text.h"
#include "store/database.h"
#include "store/state_path.h"

// The store keeps SQLite's rollback journal: in WAL mode every reading process would create and remove two files.
// It never syncs. A killed process is rolled back, and what a power cut damages is set aside and asked again.
namespace riskgate {
namespace {

constexpr long long k_version = 1;
constexpr int k_longest_wait_ms = 1000;

// A locked store must leave the model most of the time.
std::chrono::milliseconds share_of(const Deadline& deadline) {
  return std::chrono::milliseconds(std::min(deadline.milliseconds_left() / 4, k_longest_wait_ms));
}

const char* failure_named_for(DatabaseError::Cause cause) {
  switch (cause) {
    case DatabaseError::Cause::locked: return "store_locked";
    case DatabaseError::Cause::corrupt: return "store_corrupt";
    case DatabaseError::Cause::too_new: return "store_too_new";
    default: return "store_unavailable";
  }
}

// Part of the format: a change here loses every stored answer.
std::string key_of(const AnswerQuery& query, const std::string& state, const Json& question) {
  return sha256(fmt::format("{}\n{}\n{}\n{}", query.endpoint, query.model, question.dump(), state));
}

bool has_tables(SqliteFile& database) {
  const long long version = parse_integer(database.run("PRAGMA user_version").value_or("")).value_or(0);
  if (version > k_version) throw DatabaseError(DatabaseError::Cause::too_new, "a later riskgate wrote it; upgrade");
  return version == k_version;
}

void create_tables(SqliteFile& database) {
  database.run("CREATE TABLE answers (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, answer TEXT NOT NULL)");
  database.run(fmt::format("PRAGMA user_version = {}", k_version));
}

// A row that is no answer to its question counts as absent, and is written over.
std::optional<Json> look_up(SqliteFile& database, const std::string& key, const Json& question) {
  const std::optional<std::string> row = database.run("SELECT answer FROM answers WHERE key = ?", {key});
  std::optional<Json> answer = row ? try_parse_json(*row) : std::nullopt;
  const std::string& type = question["type"].text();
  if (!answer || (*answer)["type"].text() != type || (*answer)[type].is_null()) return std::nullopt;
  return answer;
}

// SQLite would create it readable by all.
void create_private_file(const std::string& path) {
  if (path.empty()) fail("{}", k_no_state_folder);
  make_folders(Path(path).parent(), ReadableBy::owner);
  if (!File(path, File::Use::append)) fail_system("cannot write", path);
}

void set_aside(const std::string& path) {
  rename_file(path, path + ".corrupt");
  for (const char* companion : {"-journal", "-wal", "-shm"}) remove_file(path + companion);
}

// A question with its key.
struct Lookup {
  std::string id;
  std::string key;
  Json question;
};

std::vector<Lookup> lookups_for(const AnswerQuery& query) {
  const std::string state = query.state.dump();
  std::vector<Lookup> lookups;
  for (const auto& [id, question] : query.questions.members()) {
    lookups.push_back({id, key_of(query, state, question), question});
  }
  return lookups;
}

}  // namespace

// All that touches the disk. Its methods throw Error.
class AnswerStore::Connection {
 public:
  Connection(std::string path, std::size_t capacity) : path_(std::move(path)), capacity_(capacity) {}

  Json find(const std::vector<Lookup>& lookups, const Deadline& patience) {
    Json found = Json::Object();
    if (!database_ && !path_exists(path_)) return found;
    SqliteFile& database = open_until(patience);
    database.run("BEGIN");
    if (has_tables(database)) {
      for (const auto& [id, key, question] : lookups) {
        if (auto answer = look_up(database, key, question)) found.set(id, std::move(*answer));
      }
    }
    database.run("COMMIT");
    return found;
  }

  Json keep(const std::vector<Lookup>& lookups, Json answers, const Deadline& patience) {
    if (!database_) create_private_file(path_);
    SqliteFile& database = open_until(patience);
    database.run("PRAGMA synchronous = OFF");
    database.run("BEGIN IMMEDIATE");
    if (!has_tables(database)) create_tables(database);
    for (const auto& [id, key, question] : lookups) {
      Json* answer = answers.find(id);
      if (answer == nullptr) continue;
      if (std::optional<Json> first = look_up(database, key, question)) {
        *answer = std::move(*first);
      } else {
        database.run("INSERT OR REPLACE INTO answers (key, answer) VALUES (?, ?)", {key, answer->dump()});
      }
    }
    database.run("DELETE FROM answers WHERE id <= (SELECT max(id) FROM answers) - ?", {std::to_string(capacity_)});
    database.run("COMMIT");
    return answers;
  }

  StoreFailure give_up(const Error& error) {
    using Cause = DatabaseError::Cause;
    const auto* database_error = dynamic_cast<const DatabaseError*>(&error);
    const Cause cause = database_error != nullptr ? database_error->cause : Cause::other;
    // If it has moved, another process has set it aside, and the file now at the path is a good one.
    const bool is_in_place = !(database_ && database_->has_moved());
    database_.reset();  // Windows renames no file that SQLite has open.
    if (cause == Cause::corrupt && is_in_place) set_aside(path_);
    const char* outcome = cause == Cause::corrupt ? "; it was set aside, and a new one starts" : "";
    return {failure_named_for(cause),
            fmt::format("cannot use the answer store {}: {}{}", path_, error.what(), outcome)};
  }

 private:
  SqliteFile& open_until(const Deadline& patience) {
    if (!database_) database_ = std::make_unique<SqliteFile>(path_);
    database_->wait_until(patience);
    return *database_;
  }

  std::string path_;
  std::size_t capacity_;
  std::unique_ptr<SqliteFile> database_;
};

AnswerStore::AnswerStore(std::string_view state_folder, std::size_t capacity)
    : path_(state_path(state_folder, "answers.sqlite")), capacity_(capacity) {}

Json AnswerStore::find(const AnswerQuery& query, const Deadline& deadline) {
  const auto find = [lookups = lookups_for(query)](Connection& connection, const Deadline& patience) {
    return connection.find(lookups, patience);
  };
  return attempt(find, deadline).value_or(Json::Object());
}

Json AnswerStore::keep(const AnswerQuery& query, const Json& answers, const Deadline& deadline) {
  const auto keep = [lookups = lookups_for(query), answers](Connection& connection, const Deadline& patience) {
    return connection.keep(lookups, answers, patience);
  };
  return attempt(keep, deadline).value_or(answers);
}

std::optional<StoreFailure> AnswerStore::take_failure() { return std::exchange(failure_, std::nullopt); }

std::optional<Json> AnswerStore::attempt(const Step& step, const Deadline& deadline) {
  struct Result {
    std::optional<Json> answers;
    std::optional<StoreFailure> failure;
  };
  if (!connection_) connection_ = std::make_shared<Connection>(path_, capacity_);
  const std::chrono::milliseconds share = share_of(deadline);
  const auto result = std::make_shared<Result>();
  const auto work = [step, connection = connection_, result, patience = Deadline(share)] {
    try {
      result->answers = step(*connection, patience);
    } catch (const Error& error) {
      result->failure = connection->give_up(error);
    }
  };
  if (!ends_without_stalling(work, share)) {
    connection_.reset();  // The connection now belongs to the stalled work.
    failure_ = {"store_locked", fmt::format("cannot use the answer store {}: its disk does not answer", path_)};
    return std::nullopt;
  }
  if (result->failure) failure_ = std::move(result->failure);
  return std::move(result->answers);
}

}  // namespace riskgate
