#include "gate/config_salvage.h"

#include <algorithm>
#include <array>

#include "base/text.h"

namespace riskgate {
namespace {

constexpr auto k_strict_lists = std::to_array<std::string_view>({"never", "always_ask", "production"});

// As a key or a header, however badly it is punctuated or placed.
bool mentions_strict_list(std::string_view line) {
  if (line.starts_with('#')) return false;
  return std::any_of(k_strict_lists.begin(), k_strict_lists.end(), [line](std::string_view name) {
    const std::size_t at = line.find(name);
    if (at == std::string_view::npos) return false;
    const std::string_view before = line.substr(0, at), after = trim(line.substr(at + name.size()));
    const bool is_first = std::none_of(before.begin(), before.end(), is_word_char);
    const bool is_quoted_item = before.find_first_of("\"'") != std::string_view::npos && !contains(after, '=');
    return (is_first && !is_quoted_item) || (after.starts_with('=') && trim(after.substr(1)).starts_with('['));
  });
}

bool sets_a_key(std::string_view line) {
  const std::string_view key = trim(line.substr(0, line.find('=')));
  return contains(line, '=') && std::all_of(key.begin(), key.end(), is_word_char);
}

}  // namespace

bool may_name_strict_list(std::string_view key) {
  const std::vector<std::string_view> names(k_strict_lists.begin(), k_strict_lists.end());
  return std::find(names.begin(), names.end(), key) != names.end() || !did_you_mean(key, names).empty();
}

std::vector<ListText> find_strict_lists(std::string_view text) {
  std::vector<ListText> lists;
  bool is_open = false, is_table = false;
  std::size_t start = 0;
  for (std::size_t number = 0, at = 0; at < text.size(); ++number) {
    const std::size_t end = std::min(text.find('\n', at), text.size() - 1) + 1;
    const std::string_view line = trim(text.substr(at, end - at));
    if (mentions_strict_list(line)) {
      lists.push_back({.lines_before = number});
      start = at;
      is_open = true;
      is_table = line.starts_with('[');
    } else if (line.starts_with('[') || (!is_table && sets_a_key(line))) {
      is_open = false;
    }
    if (is_open) lists.back().text = text.substr(start, end - start);
    at = end;
  }
  return lists;
}

}  // namespace riskgate
