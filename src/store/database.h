#pragma once

#include <chrono>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/clock.h"
#include "base/error.h"

struct sqlite3;
struct sqlite3_stmt;

namespace riskgate {

class DatabaseError : public Error {
 public:
  enum class Cause { locked, corrupt, too_new, other };
  DatabaseError(Cause why, const std::string& message) : Error(message), cause(why) {}
  Cause cause;
};

// One connection to an existing SQLite file. Everything throws DatabaseError.
class SqliteFile {
 public:
  enum class Use { read, write };
  explicit SqliteFile(const std::string& path, Use use = Use::write);

  // Statements wait for other processes' locks until then.
  void wait_until(const Deadline& deadline) { patience_ = deadline; }
  // Runs one statement, and returns the first column of its first row.
  std::optional<std::string> run(std::string_view sql, std::initializer_list<std::string_view> parameters = {});
  // Runs one query, and passes on each row, with every column as text.
  void for_each_row(std::string_view sql, const std::function<void(const std::vector<std::string>&)>& on_row);
  // The whole database at one moment, with what its write-ahead log holds, as the bytes of a file.
  std::string snapshot();
  // Another process has renamed or removed the file.
  bool has_moved() const;

 private:
  using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

  Statement prepare(std::string_view sql) const;
  void check(int status) const;

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
  Deadline patience_{std::chrono::milliseconds(0)};
};

}  // namespace riskgate
