#include "gate/command_pattern.h"

#include <algorithm>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "gate/places.h"
#include "gate/redactor.h"

namespace riskgate {
namespace {

bool is_operator(std::string_view word) { return is_one_of(word, {"&&", "||", ";", "|", "&", ">", ">>", "<"}); }

bool pieces_match(const std::vector<std::string>& pieces, std::string_view text) {
  if (!consume_prefix(text, pieces.front())) return false;
  if (pieces.size() == 1) return text.empty();
  for (std::size_t i = 1; i + 1 < pieces.size(); ++i) {
    const std::size_t at = text.find(pieces[i]);
    if (at == std::string_view::npos) return false;
    text.remove_prefix(at + pieces[i].size());
  }
  return text.ends_with(pieces.back());
}

bool climbs(std::string_view word) {
  return word == ".." || contains(word, "../") || contains(word, "..\\") || word.ends_with("/..") ||
         word.ends_with("\\..");
}

std::string quoted(std::string_view word) {
  const bool plain = !word.empty() && !word.starts_with('~') && !is_operator(word) &&
                     std::none_of(word.begin(), word.end(), [](char c) { return is_space(c) || contains("*'\"", c); });
  if (plain) return std::string(word);
  if (contains(word, '\'') && !contains(word, '"')) return fmt::format("\"{}\"", word);
  return fmt::format("'{}'", replace_all(word, "'", "'\"'\"'"));
}

}  // namespace

CommandPattern::CommandPattern(std::string_view text) {
  char quote = 0;
  bool in_word = false;
  for (; !text.empty(); text.remove_prefix(1)) {
    const char c = text.front();
    if (quote == 0 && is_space(c)) {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) words_.emplace_back();
    Word& word = words_.back();
    if (quote == 0 ? c == '\'' || c == '"' : c == quote) {
      quote = quote == 0 ? c : '\0';
      word.quoted = true;
    } else if (quote == 0 && c == '*') {
      word.pieces.emplace_back();
    } else if (const std::size_t length = c == '[' ? mark_length(text) : 0) {
      word.pieces.emplace_back();
      word.redacted = true;
      text.remove_prefix(length - 1);
    } else {
      word.pieces.back() += c;
    }
  }
  closed_ = quote == 0;
}

void CommandPattern::validate(std::string_view text) {
  const CommandPattern pattern(text);
  if (!pattern.closed_) fail("the command has an unclosed quote");
  for (const Word& word : pattern.words_) {
    if (!word.quoted && word.pieces.size() == 1 && is_operator(word.pieces.front())) {
      fail("a pattern matches one command, so it cannot hold {}; give each command its own entry", word.pieces.front());
    }
  }
}

bool CommandPattern::word_matches(const Word& word, std::string_view text, bool known, const Options& options) {
  const bool may_be_anything = climbs(text) || (!known && text.find_first_of("$`%") != std::string_view::npos);
  const bool flag_for_value = word.redacted && word.pieces.front().empty() && text.starts_with('-');
  if (word.pieces.size() > 1 && !options.widely && (may_be_anything || flag_for_value)) return false;
  if (pieces_match(word.pieces, text)) return true;
  const bool from_home = !word.quoted && word.pieces.front().starts_with('~');
  if (!from_home && !options.ignore_case) return false;
  std::vector<std::string> pieces = word.pieces;
  if (from_home) pieces.front() = expand_home(pieces.front(), options.home);
  if (!options.ignore_case) return pieces_match(pieces, text);
  for (std::string& piece : pieces) piece = to_lower(piece);
  return pieces_match(pieces, to_lower(text));
}

bool CommandPattern::matches(const ParsedCommand& command, const Options& options) const {
  const std::vector<std::string>& words = command.words;
  if (words_.empty() || words.empty()) return false;
  const Word& last = words_.back();
  const bool open_ended = !last.quoted && !last.redacted && last.pieces == std::vector<std::string>{"", ""};
  const std::size_t fixed = words_.size() - (open_ended ? 1 : 0);
  if (open_ended ? words.size() < fixed : words.size() != fixed) return false;
  for (std::size_t i = 0; i < fixed; ++i) {
    if (word_matches(words_[i], words[i], command.known, options)) continue;
    if (i > 0 || !options.widely || !word_matches(words_[i], file_name(words[i]), command.known, options)) return false;
  }
  return true;
}

std::string CommandPattern::exactly(const std::vector<std::string>& words) {
  std::string text;
  for (const std::string& word : words) text.append(text.empty() ? "" : " ").append(quoted(word));
  return text;
}

std::vector<std::string> CommandPattern::literal_words() const {
  std::vector<std::string> words;
  words.reserve(words_.size());
  for (const Word& word : words_) words.push_back(join(word.pieces, word.redacted ? "[SECRET]" : "*"));
  return words;
}

}  // namespace riskgate
