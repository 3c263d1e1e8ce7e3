#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace re2 {
class RE2;
}

namespace riskgate {

// An RE2 pattern. Compiling one costs about as much as the rest of a decision, so do it only when it is needed.
class Regex {
 public:
  // Throws Error when the pattern is not valid.
  explicit Regex(std::string_view pattern);

  bool found_in(std::string_view text) const;
  std::vector<std::string_view> matches_in(std::string_view text) const;
  // As sed does: & and \1 in the replacement stand for the match and its groups. Says whether it found one.
  bool substitute(std::string& text, std::string_view replacement, bool every_match) const;
  // The replacement is plain text.
  std::string replace_all(std::string text, std::string_view replacement) const;

 private:
  std::shared_ptr<const re2::RE2> compiled_;
};

}  // namespace riskgate
