// Windows has no fnmatch(). Like its disks, this one ignores letter case.
#include <tuple>

#include "base/os/system.h"
#include "base/os/windows/win32.h"
#include "base/unicode.h"

namespace riskgate {
namespace {

bool is_in_set(std::wstring_view set, wchar_t c) {
  for (std::size_t i = 0; i < set.size(); ++i) {
    const wchar_t first = set[i];
    if (i + 2 < set.size() && set[i + 1] == L'-') i += 2;
    if (first <= c && c <= set[i]) return true;
  }
  return false;
}

// Removes from the pattern the part that stands for one character, and tells whether that is `c`.
bool take_one(std::wstring_view& pattern, wchar_t c) {
  const wchar_t sign = pattern.front();
  pattern.remove_prefix(1);
  if (sign == L'?') return true;
  const std::size_t start = pattern.starts_with(L'!') || pattern.starts_with(L'^') ? 1 : 0;
  const std::size_t end = sign == L'[' ? pattern.find(L']', start + 1) : std::wstring_view::npos;
  if (end == std::wstring_view::npos) return sign == c;
  const bool is_listed = is_in_set(pattern.substr(start, end - start), c);
  pattern.remove_prefix(end + 1);
  return is_listed == (start == 0);
}

// After a mismatch only the latest star takes more, so the time is at most the product of the lengths.
bool matches_whole(std::wstring_view pattern, std::wstring_view text, bool hides_dot) {
  if (hides_dot && text.starts_with(L'.') && !pattern.starts_with(L'.')) return false;
  std::optional<std::pair<std::wstring_view, std::wstring_view>> star;
  while (!text.empty()) {
    if (pattern.starts_with(L'*')) {
      pattern.remove_prefix(1);
      star = {pattern, text};
    } else if (!pattern.empty() && take_one(pattern, text.front())) {
      text.remove_prefix(1);
    } else if (star) {
      star->second.remove_prefix(1);
      std::tie(pattern, text) = *star;
    } else {
      return false;
    }
  }
  return pattern.find_first_not_of(L'*') == std::wstring_view::npos;
}

}  // namespace

bool wildcards_match(const std::string& pattern, const std::string& path, Wildcards reach) {
  const std::wstring wanted = win32::wide(fold_case(pattern));
  const std::wstring given = win32::wide(fold_case(path));
  if (reach == Wildcards::anywhere) return matches_whole(wanted, given, false);
  std::wstring_view patterns = wanted;
  std::wstring_view names = given;
  while (true) {
    const std::size_t pattern_end = patterns.find(L'/');
    const std::size_t name_end = names.find(L'/');
    if (!matches_whole(patterns.substr(0, pattern_end), names.substr(0, name_end), true)) return false;
    const bool has_more_names = name_end != std::wstring_view::npos;
    if (pattern_end == std::wstring_view::npos) return !has_more_names || reach == Wildcards::leading_folder;
    if (!has_more_names) return false;
    patterns.remove_prefix(pattern_end + 1);
    names.remove_prefix(name_end + 1);
  }
}

}  // namespace riskgate
