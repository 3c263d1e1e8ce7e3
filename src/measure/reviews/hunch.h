#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.h"
#include "measure/label.h"
#include "spec/spec.h"

// The reviews CSV of the hunch project, which is only read.
namespace riskgate {

struct HunchReview {
  std::string row_id;
  std::string state_hash;
  Labels labels;
  bool audit = true;    // Every question was a random spot check.
  bool flagged = true;  // Every question was reviewed because the guard stopped the call.
};

class HunchReviews {
 public:
  // Throws Error, naming the line, for a verdict that it does not know.
  void read(const std::string& path);

  std::size_t size() const { return by_id_.size(); }
  // The review of a row with that text, preferring the one made under that id. A review lapses when the text changes.
  const HunchReview* find(std::string_view row_id, const Json& row, const Spec& spec) const;

 private:
  std::map<std::string, HunchReview, std::less<>> by_id_;
  std::map<std::string, std::string, std::less<>> id_by_hash_;
};

// hunch's digest of a row's state. It needs hunch's own redaction, which ours differs from.
std::string hunch_state_hash(const Json& row, const std::vector<StateField>& fields,
                             const std::vector<RedactStep>& redact);

}  // namespace riskgate
