#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analysis/analysis.h"

namespace riskgate {

// Words that match one parsed command. Quotes group and make literal, and a backslash is an ordinary character.
// An unquoted `*` stands for any text within its word, and as the whole last word for any remaining words.
// The config holds no secret, so a mark such as [SECRET] stands for whichever value is in that place.
class CommandPattern {
 public:
  struct Options {
    std::string_view home;  // What an unquoted ~ stands for.
    bool ignore_case = false;
    // For a pattern that adds an ask: `make` is also /usr/bin/make, and a `*` takes any text at all. Otherwise a `*`
    // within a word takes no `..` and nothing that only the running shell knows.
    bool widely = false;
  };

  explicit CommandPattern(std::string_view text);
  // Throws Error on an unclosed quote, or on an operator, which is never a word of a command.
  static void validate(std::string_view text);

  bool matches(const ParsedCommand& command, const Options& options) const;

  // The pattern that matches these words and no others.
  static std::string exactly(const std::vector<std::string>& words);
  // The reverse of exactly(), with each mark as [SECRET].
  std::vector<std::string> literal_words() const;

 private:
  struct Word {
    std::vector<std::string> pieces{""};  // The text between its wildcards.
    bool quoted = false;
    bool redacted = false;
  };

  static bool word_matches(const Word& word, std::string_view text, bool known, const Options& options);

  std::vector<Word> words_;
  bool closed_ = true;
};

}  // namespace riskgate
