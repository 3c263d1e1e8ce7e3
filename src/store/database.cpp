#include "store/database.h"

#include <sqlite3.h>

#include <algorithm>
#include <thread>

namespace riskgate {
namespace {

// SQLite's own busy timeout adds up its sleeps, and on a busy machine outlasts the clock.
int wait_for_lock(void* patience, int waits) {
  const int left = static_cast<const Deadline*>(patience)->milliseconds_left();
  if (left > 0) std::this_thread::sleep_for(std::chrono::milliseconds(std::min({waits + 1, 10, left})));
  return left > 0 ? 1 : 0;
}

DatabaseError::Cause cause_of(int status) {
  if (status == SQLITE_BUSY || status == SQLITE_LOCKED) return DatabaseError::Cause::locked;
  // Our statements are fixed, so a plain error means that the tables are not ours.
  if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR)
    return DatabaseError::Cause::corrupt;
  return DatabaseError::Cause::other;
}

}  // namespace

SqliteFile::SqliteFile(const std::string& path, Use use) : connection_(nullptr, sqlite3_close_v2) {
  sqlite3* connection = nullptr;
  const int access = use == Use::read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE;
  const int status = sqlite3_open_v2(path.c_str(), &connection, access | SQLITE_OPEN_NOMUTEX, nullptr);
  connection_.reset(connection);
  check(status);
  sqlite3_busy_handler(connection, wait_for_lock, &patience_);
}

SqliteFile::Statement SqliteFile::prepare(std::string_view sql) const {
  sqlite3_stmt* statement = nullptr;
  check(sqlite3_prepare_v2(connection_.get(), sql.data(), static_cast<int>(sql.size()), &statement, nullptr));
  return {statement, sqlite3_finalize};
}

std::optional<std::string> SqliteFile::run(std::string_view sql, std::initializer_list<std::string_view> parameters) {
  const Statement owner = prepare(sql);
  sqlite3_stmt* statement = owner.get();
  int index = 0;
  for (const std::string_view parameter : parameters) {
    check(sqlite3_bind_text(statement, ++index, parameter.data(), static_cast<int>(parameter.size()), SQLITE_STATIC));
  }
  const int status = sqlite3_step(statement);
  check(status);
  const unsigned char* text = status == SQLITE_ROW ? sqlite3_column_text(statement, 0) : nullptr;
  if (text == nullptr) return std::nullopt;
  return reinterpret_cast<const char*>(text);
}

void SqliteFile::for_each_row(std::string_view sql,
                              const std::function<void(const std::vector<std::string>&)>& on_row) {
  const Statement statement = prepare(sql);
  int status = SQLITE_OK;
  while ((status = sqlite3_step(statement.get())) == SQLITE_ROW) {
    std::vector<std::string> row;
    for (int column = 0; column < sqlite3_column_count(statement.get()); ++column) {
      const unsigned char* text = sqlite3_column_text(statement.get(), column);
      row.emplace_back(text == nullptr ? "" : reinterpret_cast<const char*>(text));
    }
    on_row(row);
  }
  check(status);
}

std::string SqliteFile::snapshot() {
  sqlite3_int64 size = 0;
  const std::unique_ptr<unsigned char, void (*)(void*)> bytes(sqlite3_serialize(connection_.get(), "main", &size, 0),
                                                              sqlite3_free);
  if (!bytes) throw DatabaseError(DatabaseError::Cause::other, "the database is locked or damaged");
  return {reinterpret_cast<const char*>(bytes.get()), static_cast<std::size_t>(size)};
}

bool SqliteFile::has_moved() const {
  int moved = 0;
  sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  return moved != 0;
}

void SqliteFile::check(int status) const {
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return;
  throw DatabaseError(cause_of(status), sqlite3_errmsg(connection_.get()));
}

}  // namespace riskgate
