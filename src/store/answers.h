#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/clock.h"
#include "base/json.h"

namespace riskgate {

// What answers are stored by. A question counts by its wording, not its id, so renaming one is free.
struct AnswerQuery {
  std::string_view endpoint;
  std::string_view model;
  const Json& state;
  const Json& questions;  // By id, in wire form.
};

struct StoreFailure {
  std::string name;  // "store_locked", "store_corrupt", "store_too_new" or "store_unavailable".
  std::string message;
};

class SqliteFile;
class Error;

// The model's answers, in <state folder>/answers.sqlite, which is opened on first use. Nothing here throws or outlives
// its deadline: a store that cannot be used is a miss with a failure. For one thread, and not to be carried open across
// a fork: call close() first.
class AnswerStore {
 public:
  static constexpr std::size_t k_default_capacity = 500'000;

  // Beyond `capacity` answers, the oldest go.
  explicit AnswerStore(std::string_view state_folder, std::size_t capacity = k_default_capacity);
  ~AnswerStore();

  // An object with the stored answers, by id. It lacks the questions that have none.
  Json find(const AnswerQuery& query, const Deadline& deadline);
  // Stores `answers`, which are by id, and returns the ones to use: where another process was first, its answer stands.
  Json keep(const AnswerQuery& query, const Json& answers, const Deadline& deadline);

  // What went wrong since this was last called.
  std::optional<StoreFailure> take_failure();
  void close();

 private:
  SqliteFile& open_until(const Deadline& deadline);
  void give_up(const Error& error);

  std::string path_;
  std::size_t capacity_;
  std::unique_ptr<SqliteFile> database_;
  std::optional<StoreFailure> failure_;
};

}  // namespace riskgate
