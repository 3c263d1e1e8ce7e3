#include "gate/command_pattern.h"

#include <algorithm>

#include "base/error.h"
#include "base/path.h"
#include "base/text.h"
#include "base/unicode.h"
#include "embedded/contexts.h"
#include "gate/places.h"
#include "gate/redactor.h"
#include "secrets/redact.h"

namespace riskgate {
namespace {

// A fingerprint of a shorter secret would let whoever reads the log try passwords against it.
constexpr std::size_t k_shortest_unguessable = 20;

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

// python3.12 is python.
std::string unversioned_name(std::string_view word) {
  std::string name = Path(word).program_name();
  if (name.starts_with("python") || name.starts_with("pip")) name.resize(name.find_last_not_of("0123456789.") + 1);
  return name;
}

bool name_same_program(std::string_view one, std::string_view other) {
  const auto initial = [](Path path) { return path.last_name().substr(0, 1); };
  return equals_ignoring_case(initial(one), initial(other)) && unversioned_name(one) == unversioned_name(other);
}

std::string quoted_word(std::string_view word) {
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
      word.secret = word.secret || text.starts_with("[SECRET]");
      text.remove_prefix(length - 1);
    } else {
      word.pieces.back() += c;
    }
  }
  closed_ = quote == 0;
  while (program_ < words_.size() && !words_[program_].assigned_name().empty()) ++program_;
}

std::string_view CommandPattern::Word::assigned_name() const {
  const std::string_view text = pieces.front();
  const std::string_view name = text.substr(0, text.find('='));
  return name != text && std::all_of(name.begin(), name.end(), is_word_char) ? name : std::string_view();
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
  if (word.pieces.front().starts_with(k_long_dash) && text.starts_with('-')) {
    Word undashed = word;
    undashed.pieces.front().erase(0, k_long_dash.size());
    return word_matches(undashed, text.substr(1), known, options) ||
           (text.starts_with("--") && word_matches(undashed, text.substr(2), known, options));
  }
  const bool from_home = !word.quoted && word.pieces.front().starts_with('~');
  if (!from_home && !options.ignore_case) return false;
  std::vector<std::string> pieces = word.pieces;
  if (from_home) pieces.front() = expand_home(pieces.front(), options.home);
  if (!options.ignore_case) return pieces_match(pieces, text);
  for (std::string& piece : pieces) piece = to_lower(piece);
  return pieces_match(pieces, to_lower(text));
}

bool CommandPattern::program_matches(const Word& word, std::string_view text, bool known, const Options& options) {
  if (word_matches(word, text, known, options)) return true;
  if (!options.widely) return false;
  if (word.pieces.size() == 1) return name_same_program(word.pieces.front(), text);
  // The name in scripts/* says nothing, so there the folder must be the same.
  Word relative = word;
  if (relative.pieces.front().starts_with("./")) relative.pieces.front().erase(0, 2);
  for (std::string_view rest = text; !rest.empty(); take_until(rest, '/')) {
    if (word_matches(relative, rest, known, options)) return true;
  }
  return false;
}

bool CommandPattern::words_match(Words pattern, WordSpan words, bool known, const Options& options) {
  if (pattern.empty() || words.empty()) return false;
  const bool open_ended = pattern.back().is_any_words();
  const std::size_t fixed = pattern.size() - (open_ended ? 1 : 0);
  if (open_ended ? words.size() < fixed : words.size() != fixed) return false;
  for (std::size_t i = 0; i < fixed; ++i) {
    const auto fits = i == 0 ? program_matches : word_matches;
    if (!fits(pattern[i], words[i], known, options)) return false;
  }
  return true;
}

bool CommandPattern::variables_match(const ParsedCommand& command, const Options& options) const {
  const Words assignments = Words(words_).first(program_);
  return std::all_of(assignments.begin(), assignments.end(), [&](const Word& word) {
    const auto is_set = [&](const Environment::Variable& variable) {
      return word_matches(word, variable.name + '=' + variable.value, variable.known, options);
    };
    const std::vector<Environment::Variable>& variables = command.environment.variables();
    if (std::any_of(variables.begin(), variables.end(), is_set)) return true;
    const auto is_argument = [&](const std::string& text) { return word_matches(word, text, true, options); };
    return options.widely && std::any_of(command.words.begin(), command.words.end(), is_argument) &&
           embedded::k_takes_variables.fits(command.words);
  });
}

// `npx *` and `python -c *` are about the launcher itself, so they keep it.
Launched CommandPattern::find_launched() const {
  const std::vector<std::string> words = literal_words();
  Launched found{program_};
  for (;;) {
    const WordSpan rest = WordSpan(words).subspan(found.start);
    const Launched next = launched_by(rest);
    const auto is_own_flag = [](const std::string& word) {
      return word.starts_with('-') && !is_one_of(word, {"-m", "-y", "--"});
    };
    const WordSpan launcher = rest.first(next.start);
    if (next.start == 0 || rest[next.start].starts_with('*') ||
        std::any_of(launcher.begin(), launcher.end(), is_own_flag)) {
      return found;
    }
    found.start += next.start;
    // With arguments it can be told from a program of the same name, as `yarn test` cannot.
    const bool has_arguments = found.start + 1 < words.size() && words[found.start + 1] != "*";
    found.is_script = next.is_script && !has_arguments;
  }
}

// What a launcher runs may be a flag's value, as in `python -m alembic`, or follow one, as in `pnpm -C app deploy`.
bool CommandPattern::any_spelling_matches(WordSpan words, bool known, const Options& options) const {
  const bool has_flag = std::any_of(words.begin(), words.end(), [](const auto& word) { return word.starts_with('-'); });
  return matches_behind_launchers(words, known, options, nullptr) ||
         (has_flag && matches_behind_launchers(words, known, options, options.library));
}

bool CommandPattern::matches_behind_launchers(WordSpan words, bool known, const Options& options,
                                              const Library* library) const {
  constexpr int k_most_launchers = 8;
  if (!launched_) launched_ = find_launched();
  const Words whole = Words(words_).subspan(program_);
  const Words launched = Words(words_).subspan(launched_->start);
  bool is_script = false;
  for (int passed = 0; passed <= k_most_launchers; ++passed) {
    if (matches_around_flags(whole, words, known, options)) return true;
    const bool may_be_launched = launched.size() < whole.size() && (is_script || !launched_->is_script);
    if (may_be_launched && matches_around_flags(launched, words, known, options)) return true;
    const Launched next = launched_by(words, library);
    if (next.start == 0) break;
    words = words.subspan(next.start);
    is_script = next.is_script;
  }
  return false;
}

// An operand that was redacted for its looks is what the command acts on, and a plain name is something else.
bool CommandPattern::marks_only_secrets(WordSpan words) const {
  for (std::size_t i = 1; i + program_ < words_.size() && i < words.size(); ++i) {
    const Word& word = words_[i + program_];
    const bool is_operand = word.pieces.front().empty() && !words[i - 1].starts_with('-');
    if (!word.secret || !is_operand || mark_length(words[i]) > 0) continue;
    if (words[i].size() >= k_shortest_unguessable) continue;
    if (contains(redact_secrets(join(words, " ")), ' ' + words[i])) return false;
  }
  return true;
}

bool CommandPattern::matches(const ParsedCommand& command, const Options& options) const {
  if (!variables_match(command, options)) return false;
  const bool has_only_variables = program_ > 0 && program_ == words_.size();
  if (options.widely) return has_only_variables || any_spelling_matches(command.words, command.known, options);
  return words_match(Words(words_).subspan(program_), command.words, command.known, options) &&
         marks_only_secrets(command.words);
}

bool CommandPattern::matches_arguments(const ParsedCommand& command, const Options& options) const {
  constexpr std::size_t k_most_wrapper_words = 16;
  if (!variables_match(command, options)) return false;
  for (std::size_t start = 1; start < std::min(command.words.size(), k_most_wrapper_words); ++start) {
    if (any_spelling_matches(WordSpan(command.words).subspan(start), command.known, options)) return true;
  }
  return false;
}

bool CommandPattern::matches_literally(WordSpan words) const {
  const auto fits = [](const Word& word, const std::string& text) { return pieces_match(word.pieces, text); };
  return std::equal(words_.begin(), words_.end(), words.begin(), words.end(), fits);
}

bool CommandPattern::names_variable(std::string_view name) const {
  const Words assignments = Words(words_).first(program_);
  return std::any_of(assignments.begin(), assignments.end(),
                     [name](const Word& word) { return word.assigned_name() == name; });
}

std::vector<std::string> CommandPattern::hidden_words(WordSpan words) const {
  std::vector<std::string> hidden;
  for (std::size_t i = 0; i < std::min(words_.size(), words.size()); ++i) {
    const Word& word = words_[i];
    const bool is_long = words[i].size() >= join(word.pieces, "").size() + k_shortest_unguessable;
    if (word.redacted && (is_long || !word.secret)) hidden.push_back(words[i]);
  }
  return hidden;
}

std::string CommandPattern::exactly(const std::vector<std::string>& words) {
  std::string text;
  for (const std::string& word : words) text.append(text.empty() ? "" : " ").append(quoted_word(word));
  return text;
}

std::vector<std::string> CommandPattern::literal_words() const {
  std::vector<std::string> words;
  words.reserve(words_.size());
  for (const Word& word : words_) words.push_back(join(word.pieces, word.redacted ? "[SECRET]" : "*"));
  return words;
}

}  // namespace riskgate
