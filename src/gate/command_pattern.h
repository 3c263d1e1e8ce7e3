#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/analysis.h"
#include "analysis/word_roles.h"
#include "gate/spellings.h"

namespace riskgate {

// Words that match one parsed command. Quotes group and make literal, and a backslash is an ordinary character.
// An unquoted `*` stands for any text within its word, and as the whole last word for any remaining words.
// Leading NAME=VALUE words match variables that the call gives the command, however it does so.
// The config holds no secret, so a mark such as [SECRET] stands for whichever value is in that place.
class CommandPattern {
 public:
  struct Options {
    std::string_view home;  // What an unquoted ~ stands for.
    bool ignore_case = false;
    // For a pattern that adds an ask: `rails` is also bin/rails and `bundle exec rails`, and a `*` takes any text at
    // all. Otherwise a `*` within a word takes no `..` and nothing that only the running shell knows.
    bool widely = false;
    const Library* library = nullptr;  // For wide matching, which must tell a flag's value from an operand.
  };

  explicit CommandPattern(std::string_view text);
  // Throws Error on an unclosed quote, or on an operator, which is never a word of a command.
  static void validate(std::string_view text);
  bool has_closed_quotes() const { return closed_; }

  bool matches(const ParsedCommand& command, const Options& options) const;
  // Whether it matches from some later word on. For a program that is not understood, and so may run its arguments.
  bool matches_arguments(const ParsedCommand& command, const Options& options) const;
  // Word for word, with no word taken for a variable.
  bool matches_literally(WordSpan words) const;
  bool names_variable(std::string_view name) const;

  // The pattern that matches these words and no others.
  static std::string exactly(const std::vector<std::string>& words);
  // The reverse of exactly(), with each mark as [SECRET].
  std::vector<std::string> literal_words() const;
  // Those of a matching command's words that marks stand for, but for any that may be a password.
  std::vector<std::string> hidden_words(WordSpan words) const;

 private:
  struct Word {
    std::vector<std::string> pieces{""};  // The text between its wildcards.
    bool quoted = false;
    bool redacted = false;
    bool secret = false;  // Its mark is not for an address or for something that a spec redacts.

    bool is_any_words() const { return !quoted && !redacted && pieces == std::vector<std::string>{"", ""}; }
    std::string_view assigned_name() const;
  };
  using Words = std::span<const Word>;

  static bool word_matches(const Word& word, std::string_view text, bool known, const Options& options);
  static bool program_matches(const Word& word, std::string_view text, bool known, const Options& options);
  static bool words_match(Words pattern, WordSpan words, bool known, const Options& options);
  class Unordered;
  static bool matches_in_any_order(Words pattern, WordSpan words, bool known, const Options& options);
  static std::vector<Word> plainly_spelled(Words pattern, const Library& library);
  static bool matches_around_flags(Words pattern, WordSpan words, bool known, const Options& options);
  bool variables_match(const ParsedCommand& command, const Options& options) const;
  bool any_spelling_matches(WordSpan words, bool known, const Options& options) const;
  bool matches_behind_launchers(WordSpan words, bool known, const Options& options, const Library* library) const;
  bool marks_only_secrets(WordSpan words) const;
  Launched find_launched() const;

  std::vector<Word> words_;
  std::size_t program_ = 0;  // Its place, after the variables.
  // The program that is left without the pattern's own launchers, once it has been needed.
  mutable std::optional<Launched> launched_;
  bool closed_ = true;
};

}  // namespace riskgate
