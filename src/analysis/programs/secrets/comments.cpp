#include "analysis/programs/secrets/comments.h"

#include "base/text.h"

namespace riskgate {
namespace {

// Most comments are prose, and are not worth following.
bool looks_like_code(std::string_view comment) {
  return comment.find_first_of("=|<>") != std::string_view::npos || contains(comment, " -");
}

// From the first word that may handle a secret, as in "or else: mysql -p...". Empty when there is none.
std::string_view command_in_comment(const Library& library, std::string_view comment) {
  constexpr int k_most_words_before = 16;
  for (int passed = 0; passed < k_most_words_before && !comment.empty(); ++passed) {
    const std::string_view from = trim(comment);
    const std::string word(take_word(comment));
    if (contains(word, '=') || is_one_of(word, {"echo", "printf"}) || library.find("secret:" + word)) return from;
  }
  return {};
}

}  // namespace

void note_comments(Context& context, const Scope& scope, Interpreter shell, const std::vector<std::string>& comments) {
  if (scope.facts.has(Fact::unseen)) return;
  std::vector<std::string_view> lines, commands;
  for (std::string_view comment : comments) {
    comment = trim(comment.substr(std::min(comment.find_first_not_of('#'), comment.size())));
    lines.push_back(comment);
    if (looks_like_code(comment)) commands.push_back(comment);
    const std::string_view command = command_in_comment(context.library, comment);
    if (!command.empty()) commands.push_back(command);
  }
  if (commands.empty()) return;
  // Together, for a variable or a here-document that spans them. Apart, since an apostrophe in one takes in the next.
  context.secrets.add_aside(shell, join(lines, "\n"));
  for (const std::string_view command : commands) context.secrets.add_aside(shell, command);
}

}  // namespace riskgate
