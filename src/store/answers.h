#pragma once

#include <cstddef>
#include <functional>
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

// The model's answers, in <state folder>/answers.sqlite, which is opened on first use. A store that cannot be used, or
// whose disk has stalled, is a miss with a failure. For one thread.
class AnswerStore {
 public:
  static constexpr std::size_t k_default_capacity = 500'000;

  // Beyond `capacity` answers, the oldest go.
  explicit AnswerStore(std::string_view state_folder, std::size_t capacity = k_default_capacity);

  // An object with the stored answers, by id. It lacks the questions that have none.
  Json find(const AnswerQuery& query, const Deadline& deadline);
  // Stores `answers`, which are by id, and returns the ones to use: where another process was first, its answer stands.
  Json keep(const AnswerQuery& query, const Json& answers, const Deadline& deadline);

  // What went wrong since this was last called.
  std::optional<StoreFailure> take_failure();

 private:
  class Connection;
  using Step = std::function<Json(Connection&, const Deadline& patience)>;

  // Nothing when the step failed or stalled.
  std::optional<Json> attempt(const Step& step, const Deadline& deadline);

  std::string path_;
  std::size_t capacity_;
  std::shared_ptr<Connection> connection_;
  std::optional<StoreFailure> failure_;
};

}  // namespace riskgate
