// A list of words that the product knows, such as the names of shared branches. The lists are data, in config/words/,
// where each has its examples. The build turns `[NAME]` into the constant `embedded::k_NAME`, so that a list costs
// nothing at start-up and a misspelled name does not compile.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace riskgate {

struct WordList {
  std::string_view text;  // Rows of words joined by |, with a line break before and after each row.

  // Takes the words for globs.
  bool matches(std::string_view name) const;
  // Whether the name is one of the words, which must be in lower case. Its own letter case does not count.
  bool has(std::string_view name) const;

  // The first row that a command fits: a row has globs for its program, and then for words that follow in that order.
  // A part after ` = ` is the row's value, and no word.
  std::optional<std::string_view> value_for(std::span<const std::string> command) const;
  bool fits(std::span<const std::string> command) const { return value_for(command).has_value(); }

  std::vector<std::string_view> words() const;
  // For a list whose rows have a form of their own.
  std::vector<std::string_view> rows() const;
};

}  // namespace riskgate
