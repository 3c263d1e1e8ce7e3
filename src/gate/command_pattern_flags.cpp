// The part of wide matching that lets a command's flags stand anywhere, and be spelled in any way.
#include <algorithm>

#include "base/text.h"
#include "gate/command_pattern.h"

namespace riskgate {

// Finds a pattern's words among a command's: its operands in their order, and its flags wherever they stand.
class CommandPattern::Unordered {
 public:
  Unordered(WordSpan words, bool known, const Options& options)
      : words_(words),
        roles_(roles_of_words(options.library, words)),
        found_(words.size()),
        known_(known),
        options_(options) {}

  bool find(Words pattern) {
    while (!pattern.empty()) {
      const std::size_t taken = find_flag(pattern);
      if (taken == 0 && !find_operand(pattern.front())) return false;
      pattern = pattern.subspan(std::max<std::size_t>(taken, 1));
    }
    return true;
  }

  // Flags before the last word that was found do not count.
  bool has_further_words() const {
    for (std::size_t i = 1; i < words_.size(); ++i) {
      if (!found_[i] && (!is_optional(i) || i + 1 == words_.size())) return true;
    }
    return false;
  }

 private:
  bool fits(const Word& word, std::size_t place) const {
    return !found_[place] && word_matches(word, words_[place], known_, options_);
  }

  // `make V=1 release` and `cargo +nightly publish` have flags in all but looks.
  bool is_optional(std::size_t place) const {
    return roles_[place] != WordRole::operand || contains(words_[place], '=') || words_[place].starts_with('+');
  }

  // How many of the pattern's words the flag at that place accounts for, with its values.
  std::size_t flag_length(Words pattern, std::size_t place) const {
    if (roles_[place] != WordRole::flag || !fits(pattern.front(), place)) return 0;
    for (std::size_t length = 1;; ++length) {
      const std::size_t next = place + length;
      if (length == pattern.size() || next == words_.size()) return length;
      if (roles_[next] == WordRole::maybe_value && fits(pattern[length], next)) continue;
      if (roles_[next] != WordRole::value) return length;
      if (!fits(pattern[length], next)) return 0;
    }
  }

  std::size_t find_flag(Words pattern) {
    if (pattern.front().pieces.front().empty()) return 0;
    for (std::size_t place = 1; place < words_.size(); ++place) {
      const std::size_t length = flag_length(pattern, place);
      for (std::size_t i = 0; i < length; ++i) found_[place + i] = true;
      if (length > 0) return length;
    }
    return 0;
  }

  bool find_operand(const Word& word) {
    for (; next_ < words_.size(); ++next_) {
      if (found_[next_] || roles_[next_] == WordRole::flag || roles_[next_] == WordRole::value) continue;
      if (fits(word, next_)) {
        found_[next_] = true;
        return true;
      }
      if (!is_optional(next_)) break;
    }
    return false;
  }

  WordSpan words_;
  std::vector<WordRole> roles_;
  std::vector<bool> found_;
  std::size_t next_ = 1;  // No operand before it is left to find.
  bool known_;
  const Options& options_;
};

bool CommandPattern::matches_in_any_order(Words pattern, WordSpan words, bool known, const Options& options) {
  const bool open_ended = pattern.back().is_any_words();
  Unordered command(words, known, options);
  return command.find(pattern.subspan(1, pattern.size() - (open_ended ? 2 : 1))) &&
         (open_ended || !command.has_further_words());
}

std::vector<CommandPattern::Word> CommandPattern::plainly_spelled(Words pattern, const Library& library) {
  std::vector<std::string> texts;
  for (const Word& word : pattern) texts.push_back(join(word.pieces, "*"));
  const std::vector<std::vector<std::string>> spellings = plain_spellings(library, texts);
  std::vector<Word> plain;
  for (std::size_t i = 0; i < spellings.size(); ++i) {
    for (const std::string& text : spellings[i]) {
      Word& word = plain.emplace_back(pattern[i]);
      if (text == texts[i]) continue;
      const auto pieces = word.pieces.size() > 1 ? split(text, '*') : std::vector<std::string_view>{text};
      word.pieces.assign(pieces.begin(), pieces.end());
      // The value in --env=* is one word, even at the end.
      word.quoted = word.quoted || word.is_any_words();
    }
  }
  return plain;
}

bool CommandPattern::matches_around_flags(Words pattern, WordSpan words, bool known, const Options& options) {
  if (words_match(pattern, words, known, options)) return true;
  if (pattern.size() < 2 || words.size() < 2 || !program_matches(pattern.front(), words.front(), known, options))
    return false;
  if (matches_in_any_order(pattern, words, known, options)) return true;
  const auto is_flag = [](const Word& word) { return word.pieces.front().starts_with('-'); };
  if (options.library == nullptr || std::none_of(pattern.begin(), pattern.end(), is_flag)) return false;
  const std::vector<Word> plain_pattern = plainly_spelled(pattern, *options.library);
  std::vector<std::string> plain_words;
  for (const std::vector<std::string>& spelling : plain_spellings(*options.library, words))
    plain_words.insert(plain_words.end(), spelling.begin(), spelling.end());
  return !plain_pattern.empty() && !plain_words.empty() &&
         matches_in_any_order(plain_pattern, plain_words, known, options);
}

}  // namespace riskgate
