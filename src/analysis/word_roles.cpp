#include "analysis/word_roles.h"

#include "analysis/programs/commands.h"
#include "analysis/programs/rules/command_line.h"
#include "base/path.h"
#include "base/text.h"

namespace riskgate {
namespace {

std::vector<WordRole> known_roles(const Library& library, std::span<const std::string> words) {
  const std::string name = Path(words.front()).program_name();
  const Program* program = library.find(name);
  if (program == nullptr) program = find_cmdlet(library, name);
  if (program == nullptr) return {WordRole::operand};
  Values values;
  for (const std::string& word : words) values.push_back(Value::of(word));
  return match_roles(*program, values);
}

}  // namespace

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
