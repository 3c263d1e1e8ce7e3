#include "knowledge/path_classes.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "base/error.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/paths.h"
#include "base/text.h"
#include "embedded/paths.h"

namespace riskgate {
namespace {

// A path that lacks one of a pattern's pairs of neighbouring characters cannot match it. Testing two of them rules out
// nearly all of the table without reading it.
constexpr std::size_t k_pair_codes = 1U << 12;
constexpr std::uint16_t k_no_pair = 0;

constexpr std::uint16_t pair_code(char first, char second) {
  const auto is_literal = [](char c) { return c != '*' && c != '?' && c != '/'; };
  if (!is_literal(first) || !is_literal(second)) return k_no_pair;
  return static_cast<std::uint16_t>((first & 63) << 6 | (second & 63));
}

struct PathPattern {
  std::uint16_t first_pair = k_no_pair;
  std::uint16_t last_pair = k_no_pair;
  std::uint16_t line_start = 0;
  std::uint16_t start = 0;
  std::uint16_t size = 0;
};

constexpr PathPattern pattern_of(std::string_view word, std::size_t line_start, std::size_t start) {
  PathPattern pattern{.line_start = static_cast<std::uint16_t>(line_start),
                      .start = static_cast<std::uint16_t>(start),
                      .size = static_cast<std::uint16_t>(word.size())};
  for (std::size_t i = 1; i < word.size(); ++i) {
    const std::uint16_t pair = pair_code(word[i - 1], word[i]);
    if (pattern.first_pair == k_no_pair) pattern.first_pair = pair;
    if (pair != k_no_pair) pattern.last_pair = pair;
  }
  return pattern;
}

template <typename Visit>
constexpr void for_each_pattern(Visit visit) {
  constexpr std::string_view k_text = embedded::k_paths;
  static_assert(k_text.size() <= UINT16_MAX && k_text.ends_with('\n'));
  std::size_t line = 0;
  bool in_patterns = false;
  for (std::size_t start = 0, end = 0; end < k_text.size(); ++end) {
    if (k_text[end] != ' ' && k_text[end] != '\n') continue;
    const std::string_view word = k_text.substr(start, end - start);
    if (in_patterns) visit(pattern_of(word, line, start));
    start = end + 1;
    in_patterns = k_text[end] == ' ' && (in_patterns || word.ends_with(':'));
    if (k_text[end] == '\n') line = start;
  }
}

constexpr std::size_t k_pattern_count = [] {
  std::size_t count = 0;
  for_each_pattern([&](const PathPattern&) { ++count; });
  return count;
}();

constexpr auto k_patterns = [] {
  std::array<PathPattern, k_pattern_count> patterns{};
  std::size_t count = 0;
  for_each_pattern([&](const PathPattern& pattern) { patterns[count++] = pattern; });
  return patterns;
}();

void apply_line(std::string_view line, Facts& facts) {
  std::string_view names = take_until(line, ':');
  const bool removes = consume_prefix(names, "not ");
  Facts named;
  while (!names.empty()) named.add(fact_named(take_word(names)).value());
  if (removes) return facts.remove(named);
  facts.add(named);
}

// A pattern's names against a run of the path's names. With a trailing slash it also covers all that is below.
bool matches_from(std::string_view pattern, std::string_view path) {
  const bool covers_contents = pattern.ends_with('/');
  while (!pattern.empty()) {
    if (path.empty() || !glob_matches(take_until(pattern, '/'), take_until(path, '/'))) return false;
  }
  return path.empty() || covers_contents;
}

class Matcher {
 public:
  explicit Matcher(const PathViews& path) : path_(path), name_(file_name(path.relative)) {
    for (std::string_view rest = path.relative; !rest.empty(); take_until(rest, '/')) tails_.push_back(rest);
  }

  bool matches(std::string_view pattern) const {
    if (consume_prefix(pattern, "~/")) return path_.below_home && matches_from(pattern, *path_.below_home);
    if (consume_prefix(pattern, "./")) return matches_from(pattern, path_.relative);
    if (pattern.starts_with('/'))
      return path_.absolute.starts_with('/') && matches_from(pattern.substr(1), path_.absolute.substr(1));
    if (pattern.starts_with("?:")) return matches_from(pattern, path_.absolute);
    if (!contains(pattern, '/')) return can_match_name(pattern) && glob_matches(pattern, name_);
    return std::any_of(tails_.begin(), tails_.end(), [&](std::string_view tail) {
      return (pattern.front() == '*' || pattern.front() == tail.front()) && matches_from(pattern, tail);
    });
  }

 private:
  bool can_match_name(std::string_view pattern) const {
    return !name_.empty() && (pattern.back() == '*' || pattern.back() == name_.back());
  }

  const PathViews& path_;
  std::string_view name_;
  std::vector<std::string_view> tails_;
};

// .bak, -old, _2024, " copy", " (1)". A date or a time may have letters in it, as in 20240101t1200z.
bool marks_a_copy(std::string_view word) {
  const bool is_number = !word.empty() && word.find_first_not_of("0123456789tz:()") == std::string_view::npos &&
                         std::any_of(word.begin(), word.end(), is_digit);
  word = word.substr(0, word.find_last_not_of("0123456789") + 1);
  return is_number || is_one_of(word, {"bak", "bk", "bkp", "backup", "old", "orig", "original", "save", "saved", "copy",
                                       "prev", "previous", "new", "tmp", "swp", "disabled", "rpmsave"});
}

// The name without the words that mark a copy: secrets.json for secrets.old.json, or for secrets.json.bak.
std::string original_name(std::string_view name) {
  name = name.substr(0, name.find_last_not_of('~') + 1);
  std::string original;
  for (std::size_t start = 0; start < name.size();) {
    const std::size_t end = std::min(name.find_first_of(".-_ ", start + 1), name.size());
    const std::string_view part = name.substr(start, end - start);
    if (start == 0 || !marks_a_copy(part.substr(1))) original += part;
    start = end;
  }
  return original;
}

// Among its folders, only hidden ones count: ~/.kube.bak/config
std::string original_path(std::string_view path) {
  std::string original;
  while (contains(path, '/')) {
    const std::string_view folder = take_until(path, '/');
    original.append(folder.starts_with('.') ? original_name(folder) : std::string(folder)).append("/");
  }
  return original + original_name(path);
}

Facts classify_as_named(const PathViews& path) {
  const Matcher matcher(path);
  std::array<bool, k_pair_codes> has_pair{};
  has_pair[k_no_pair] = true;
  for (const std::string_view text : {path.absolute, path.relative}) {
    for (std::size_t i = 1; i < text.size(); ++i) has_pair[pair_code(text[i - 1], text[i])] = true;
  }
  Facts facts;
  for (const PathPattern& pattern : k_patterns) {
    if (!has_pair[pattern.last_pair] || !has_pair[pattern.first_pair]) continue;
    if (matcher.matches(embedded::k_paths.substr(pattern.start, pattern.size)))
      apply_line(embedded::k_paths.substr(pattern.line_start), facts);
  }
  return facts;
}

}  // namespace

// A copy of a file is a secret if that file is one, and not otherwise.
Facts classify_path(const PathViews& path) {
  Facts facts = classify_as_named(path);
  const std::string relative = original_path(path.relative);
  if (relative == path.relative) return facts;
  const std::string absolute = original_path(path.absolute);
  const std::string below_home = original_path(path.below_home.value_or(""));
  PathViews original{absolute, relative};
  if (path.below_home) original.below_home = below_home;
  const Facts originals = classify_as_named(original);
  facts.remove({Fact::secret, Fact::env_file});
  for (const Fact fact : {Fact::secret, Fact::env_file}) {
    if (originals.has(fact)) facts.add(fact);
  }
  return facts;
}

Facts classify_relative_path(std::string_view relative) { return classify_path({.relative = to_lower(relative)}); }

}  // namespace riskgate
