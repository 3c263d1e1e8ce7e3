#include "gate/spellings.h"

#include <algorithm>

#include "analysis/word_roles.h"
#include "base/glob.h"
#include "base/path.h"
#include "base/text.h"
#include "embedded/contexts.h"

namespace riskgate {
namespace {

// How many words the first fitting row takes, with the flags after them.
std::size_t launcher_length(const WordList& list, WordSpan words, const Library* library) {
  const std::string program = Path(words.front()).program_name();
  if (!list.may_match(program)) return 0;
  for (std::string_view row : list.rows()) {
    if (!any_glob_matches(take_word(row), program)) continue;
    const std::vector<WordRole> roles = roles_of_words(library, words);
    const auto operand_after = [&](std::size_t place) {
      for (++place; place < words.size() && (words[place].starts_with('-') || roles[place] == WordRole::value);)
        ++place;
      return place;
    };
    std::size_t next = operand_after(0);
    if (const std::string_view subcommands = take_word(row); !subcommands.empty()) {
      if (next == words.size() || !any_glob_matches(subcommands, words[next])) continue;
      next = operand_after(next);
    }
    return next == words.size() ? 0 : next;
  }
  return 0;
}

}  // namespace

Launched launched_by(WordSpan words, const Library* library) {
  if (words.size() < 2) return {};
  if (const std::size_t length = launcher_length(embedded::k_launchers, words, library)) return {length};
  const std::size_t length = launcher_length(embedded::k_script_runners, words, library);
  return {length, length > 0};
}

}  // namespace riskgate
