#include "analysis/files/path_classes.h"

#include <algorithm>
#include <vector>

#include "analysis/files/paths.h"
#include "base/error.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/text.h"
#include "embedded/paths.h"

namespace riskgate {
namespace {

struct PathClass {
  Facts facts;
  bool removes = false;
  std::string_view patterns;
};

std::vector<PathClass> parse_classes(std::string_view text) {
  std::vector<PathClass> classes;
  while (!text.empty()) {
    std::string_view line = take_until(text, '\n');
    if (line.empty()) continue;
    PathClass& added = classes.emplace_back();
    for (std::string_view names = take_until(line, ':'); !names.empty();) {
      const std::string_view name = take_word(names);
      added.removes = added.removes || name == "not";
      if (name != "not") added.facts.add(fact_named(name).value());
    }
    added.patterns = line;
  }
  return classes;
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

  bool matches_any(std::string_view patterns) const {
    while (!patterns.empty()) {
      const std::string_view pattern = take_until(patterns, ' ');
      if (!pattern.empty() && matches(pattern)) return true;
    }
    return false;
  }

 private:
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

  bool can_match_name(std::string_view pattern) const {
    return !name_.empty() && (pattern.back() == '*' || pattern.back() == name_.back());
  }

  const PathViews& path_;
  std::string_view name_;
  std::vector<std::string_view> tails_;
};

}  // namespace

Facts classify_path(const PathViews& path) {
  static const std::vector<PathClass> k_classes = parse_classes(embedded::k_paths);
  const Matcher matcher(path);
  Facts facts;
  for (const PathClass& candidate : k_classes) {
    const bool matters = candidate.removes ? facts.has_any(candidate.facts) : !facts.has_all(candidate.facts);
    if (!matters || !matcher.matches_any(candidate.patterns)) continue;
    if (candidate.removes) {
      facts.remove(candidate.facts);
    } else {
      facts.add(candidate.facts);
    }
  }
  return facts;
}

Facts classify_relative_path(std::string_view relative) { return classify_path({.relative = to_lower(relative)}); }

}  // namespace riskgate
