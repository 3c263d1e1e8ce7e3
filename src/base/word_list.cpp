#include "base/word_list.h"

#include <algorithm>
#include <array>

#include "base/glob.h"
#include "base/path.h"
#include "base/text.h"

namespace riskgate {

bool WordList::may_match(std::string_view name) const {
  return filter_is_open_ || name.size() < 2 || (filter_[place_of(name)] & k_starts) != 0 ||
         (filter_[place_of(name.substr(name.size() - 2))] & k_ends) != 0;
}

bool WordList::matches(std::string_view name) const {
  if (!may_match(name)) return false;
  for (std::string_view rest = text_; !rest.empty();) {
    if (any_glob_matches(take_until(rest, '\n'), name)) return true;
  }
  return false;
}

// Every name in a large file may pass here, so nothing is split or allocated.
bool WordList::has(std::string_view name) const {
  std::array<char, 24> lower{};
  if (name.empty() || name.size() > std::min(lower.size(), text_.size())) return false;
  std::transform(name.begin(), name.end(), lower.begin(), [](char c) { return to_lower(c); });
  const std::string_view wanted(lower.data(), name.size());
  if (!may_match(wanted)) return false;
  const auto separates = [](char c) { return c == '|' || c == '\n'; };
  for (std::size_t at = 0; (at = text_.find(wanted, at + 1)) < text_.size() - wanted.size();) {
    if (separates(text_[at - 1]) && separates(text_[at + wanted.size()])) return !contains(wanted, '|');
  }
  return false;
}

std::optional<std::string_view> WordList::value_for(std::span<const std::string> command) const {
  if (command.empty()) return std::nullopt;
  const std::string program = Path(command.front()).program_name();
  if (!may_match(program)) return std::nullopt;
  for (std::string_view rest = text_; !rest.empty();) {
    std::string_view row = take_until(rest, '\n');
    if (row.empty() || !any_glob_matches(take_until(row, ' '), program)) continue;
    auto last = command.begin();
    for (std::string_view globs; last != command.end() && !(globs = take_word(row)).empty() && globs != "=";) {
      last = std::find_if(last + 1, command.end(), [globs](const auto& word) { return any_glob_matches(globs, word); });
    }
    if (last != command.end()) return trim(row);
  }
  return std::nullopt;
}

std::vector<std::string_view> WordList::words() const {
  std::vector<std::string_view> all;
  for (std::string_view row : rows()) {
    while (!row.empty()) all.push_back(take_until(row, '|'));
  }
  return all;
}

std::vector<std::string_view> WordList::rows() const { return split_lines(trim(text_)); }

}  // namespace riskgate
