#include "analysis/word_roles.h"

#include "analysis/programs/commands.h"
#include "analysis/programs/rules/command_line.h"
#include "base/path.h"
#include "base/text.h"

namespace riskgate {
namespace {

const Program* entry_for(const Library& library, std::string_view word) {
  const std::string name = Path(word).program_name();
  const Program* program = library.find(name);
  return program != nullptr ? program : find_cmdlet(library, name);
}

Values as_plain_values(std::span<const std::string> words) {
  Values values;
  for (const std::string& word : words) values.push_back(Value::of(word));
  return values;
}

std::vector<WordRole> known_roles(const Library& library, std::span<const std::string> words) {
  const Program* program = entry_for(library, words.front());
  return program != nullptr ? match_roles(*program, as_plain_values(words)) : std::vector{WordRole::operand};
}

}  // namespace

std::vector<std::vector<std::string>> plain_spellings(const Library& library, std::span<const std::string> words) {
  const Program* program = words.empty() ? nullptr : entry_for(library, words.front());
  if (program == nullptr) return {};
  return match_spellings(*program, as_plain_values(words));
}

std::vector<WordRole> roles_of_words(const Library* library, std::span<const std::string> words) {
  if (words.empty()) return {};
  std::vector<WordRole> roles = library != nullptr ? known_roles(*library, words) : std::vector{WordRole::operand};
  for (std::size_t i = roles.size(); i < words.size(); ++i) {
    const bool may_be_value = roles.back() == WordRole::flag && !contains(words[i - 1], '=');
    const WordRole otherwise = may_be_value ? WordRole::maybe_value : WordRole::operand;
    roles.push_back(words[i].starts_with('-') ? WordRole::flag : otherwise);
  }
  return roles;
}

}  // namespace riskgate
