// A list of words that the product knows, such as the names of shared branches. The lists are data, in config/words/,
// where each has its examples. The build turns `[NAME]` into the constant `embedded::k_NAME`, so that a list costs
// nothing at start-up and a misspelled name does not compile.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace riskgate {

class WordList {
 public:
  constexpr WordList() = default;
  // Rows of words joined by |, with a line break before and after each row.
  constexpr explicit WordList(std::string_view text) : text_(text) {
    for (std::size_t start = 1, end = 1; end < text.size(); ++end) {
      if (text[end] != '|' && text[end] != '\n') continue;
      if (end > start) add_to_filter(text.substr(start, end - start));
      start = end + 1;
    }
  }

  // A quick test, after which `matches` may still say no, and so may a row's globs for a program.
  bool may_match(std::string_view name) const;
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

 private:
  // Most names are on no list. The filter holds the two letters that each word starts with, or else ends with.
  static constexpr std::size_t k_pairs = 251;
  static constexpr std::uint8_t k_starts = 1;
  static constexpr std::uint8_t k_ends = 2;

  static constexpr std::size_t place_of(std::string_view pair) {
    return (static_cast<unsigned char>(pair[0]) * 26U + static_cast<unsigned char>(pair[1])) % k_pairs;
  }

  constexpr void add_to_filter(std::string_view word) {
    const auto is_literal = [](std::string_view pair) { return pair.find_first_of("*? ") == std::string_view::npos; };
    if (word.size() < 2) {
      filter_is_open_ = filter_is_open_ || word == "*";
      return;
    }
    const std::string_view ending = word.substr(word.size() - 2);
    if (is_literal(word.substr(0, 2))) {
      filter_[place_of(word)] |= k_starts;
    } else if (is_literal(ending) && word.find(' ') == std::string_view::npos) {
      filter_[place_of(ending)] |= k_ends;
    } else {
      filter_is_open_ = true;
    }
  }

  std::string_view text_;
  std::array<std::uint8_t, k_pairs> filter_{};
  bool filter_is_open_ = false;
};

}  // namespace riskgate
