#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.h"

namespace riskgate {

struct RuleNode;

// An expression of the YAML format's rule language, such as `destroys == 'yes' or 0.4 <= sends_out_pyes < 0.6`.
// A row is a JSON object of text, numbers and booleans.
class Rule {
 public:
  // Throws Error when the text is not a rule.
  explicit Rule(std::string_view text);

  const std::string& text() const { return text_; }
  // The columns that it reads, each once, in the order written.
  const std::vector<std::string>& names() const { return names_; }
  // Those that stand alone as a condition, where even the label `no` is true.
  std::vector<std::string> bare_names() const;
  // The constants that it compares this column with.
  std::vector<Json> values_tested(std::string_view name) const;

  // A column that the row lacks reads as empty text.
  bool holds(const Json& row) const;
  // Columns are looked up in `overlay`, then in `row`. One that is null in `overlay` is not known yet,
  // and the result is empty when it depends on such a column.
  std::optional<bool> holds_if_known(const Json& row, const Json& overlay) const;

 private:
  std::string text_;
  std::vector<std::string> names_;
  std::shared_ptr<const RuleNode> root_;
};

}  // namespace riskgate
