#include "base/glob.h"

#include "base/text.h"

namespace riskgate {
namespace {

// Going back to the latest star alone is enough, which keeps hostile patterns from taking exponential time.
template <typename Sequence, typename Star, typename Matches>
bool matches_sequence(const Sequence& pattern, const Sequence& text, Star star, Matches matches) {
  std::size_t p = 0;
  std::size_t after_star = 0;
  std::size_t retry = 0;
  for (std::size_t t = 0; t < text.size();) {
    if (p < pattern.size() && pattern[p] == star) {
      after_star = ++p;
      retry = t;
    } else if (p < pattern.size() && matches(pattern[p], text[t])) {
      ++p;
      ++t;
    } else if (after_star > 0) {
      p = after_star;
      t = ++retry;
    } else {
      return false;
    }
  }
  while (p < pattern.size() && pattern[p] == star) ++p;
  return p == pattern.size();
}

}  // namespace

bool glob_matches(std::string_view pattern, std::string_view text) {
  return matches_sequence(pattern, text, '*', [](char wanted, char found) { return wanted == '?' || wanted == found; });
}

bool any_glob_matches(std::string_view patterns, std::string_view text) {
  // Most patterns are short and fail at their first or last letter, so this loop makes no call for them.
  const char first = text.empty() ? '|' : text.front();
  const char last = text.empty() ? '|' : text.back();
  const auto admits = [](char wanted, char found) { return wanted == found || wanted == '*' || wanted == '?'; };
  for (std::size_t start = 0, end = 0; start < patterns.size(); start = ++end) {
    while (end < patterns.size() && patterns[end] != '|') ++end;
    const bool may_match =
        end == start ? text.empty() : admits(patterns[start], first) && admits(patterns[end - 1], last);
    if (may_match && glob_matches(patterns.substr(start, end - start), text)) return true;
  }
  return false;
}

bool path_glob_matches(std::string_view pattern, std::string_view path) {
  return matches_sequence(split(pattern, '/'), split(path, '/'), std::string_view("**"), glob_matches);
}

}  // namespace riskgate
