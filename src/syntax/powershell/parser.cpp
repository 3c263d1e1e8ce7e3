#include "syntax/powershell/parser.h"

#include <utility>

#include "syntax/powershell/grammar.h"

namespace riskgate::powershell {

Script parse(std::string_view text) {
  std::string storage;
  shell::Progress progress(text.size());
  std::vector<Node> statements = Parser(shell::clean_source(text, storage), progress).script();
  return {.statements = std::move(statements),
          .has_errors = progress.has_errors,
          .limit = std::move(progress.limit),
          .comments = std::move(progress.comments)};
}

}  // namespace riskgate::powershell
