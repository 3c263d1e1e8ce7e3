#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.h"
#include "measure/label.h"
#include "measure/reviews/draw.h"

// The reviews file: JSON Lines that are only ever appended, under a lock, and synced before the next question.
// docs/measuring-reference.md has the format.
namespace riskgate {

constexpr int k_reviews_version = 1;

// One answer by one reviewer, or a panel's.
struct Review {
  std::string call;  // Its key.
  Labels labels;
  std::string reviewer;
  Json wording;      // By question id, a fingerprint of what was asked.
  Json votes;        // A panel's, by subject.
  std::string text;  // Redacted. It keeps the file readable.
};

// A call that outlasts its transcript: see expired.h.
struct KeptCall {
  std::string source;
  std::string record;  // JSON, as in the log. As text it takes a fraction of the memory.
};
using KeptCalls = std::map<std::string, KeptCall>;  // By key.

class Reviews {
 public:
  // Reads all of the files, of which a later one wins, and writes to the last. None need exist.
  // Throws Error for a file that is not a reviews file, or is of a later version.
  explicit Reviews(std::vector<std::string> paths);

  const std::string& path() const { return paths_.back(); }
  const std::vector<Draw>& draws() const { return draws_; }
  const KeptCalls& kept_calls() const { return kept_; }
  // The latest label of each subject.
  Labels labels_of(std::string_view call) const;
  // The fingerprint under which the question was last answered, or empty.
  std::string wording_of(std::string_view call, std::string_view question) const;
  std::size_t damaged_lines() const { return damaged_lines_; }
  // The call of that reviewer's latest review in the file that is written.
  std::optional<std::string> last_call_by(std::string_view reviewer) const;

  // Takes in what other processes have added.
  void refresh();
  void add(const Draw& draw);
  // Adds those that are new.
  void keep(const KeptCalls& calls);
  void enlarge(const std::string& draw_id, std::size_t sample);
  void add(const std::vector<Review>& reviews);
  // Withdraws the reviewer's latest review of the call.
  void undo(const std::string& call, const std::string& reviewer);

 private:
  std::size_t read_from(const std::string& path, std::size_t offset);
  void take_in(const Json& record);
  void withdraw(const std::string& call, const std::string& reviewer);
  void append(const std::vector<Json>& records);

  std::vector<std::string> paths_;
  std::vector<Draw> draws_;
  KeptCalls kept_;
  std::map<std::string, std::vector<Review>, std::less<>> by_call_;
  std::vector<std::pair<std::string, std::string>> history_;  // Call and reviewer.
  std::size_t bytes_read_ = 0;
  std::size_t damaged_lines_ = 0;
};

}  // namespace riskgate
