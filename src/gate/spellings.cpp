#include "gate/spellings.h"

#include <algorithm>

#include "base/glob.h"
#include "base/path.h"
#include "base/text.h"
#include "embedded/contexts.h"

namespace riskgate {
namespace {

bool is_flag_word(const std::string& word) { return word.starts_with('-'); }

// How many words the first fitting row takes, with the flags after them.
std::size_t launcher_length(const WordList& list, WordSpan words) {
  const std::string program = Path(words.front()).program_name();
  for (std::string_view row : list.rows()) {
    if (!any_glob_matches(take_word(row), program)) continue;
    auto next = std::find_if_not(words.begin() + 1, words.end(), is_flag_word);
    if (const std::string_view subcommands = take_word(row); !subcommands.empty()) {
      if (next == words.end() || !any_glob_matches(subcommands, *next)) continue;
      next = std::find_if_not(next + 1, words.end(), is_flag_word);
    }
    return next == words.end() ? 0 : static_cast<std::size_t>(next - words.begin());
  }
  return 0;
}

}  // namespace

Launched launched_by(WordSpan words) {
  if (words.size() < 2) return {};
  if (const std::size_t length = launcher_length(embedded::k_launchers, words)) return {length};
  const std::size_t length = launcher_length(embedded::k_script_runners, words);
  return {length, length > 0};
}

}  // namespace riskgate
