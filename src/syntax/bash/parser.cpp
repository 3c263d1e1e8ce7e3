#include "syntax/bash/parser.h"

#include <utility>

#include "syntax/bash/grammar.h"

namespace riskgate::bash {

Script parse(std::string_view text) {
  std::string storage;
  shell::Progress progress(text.size());
  std::vector<Command> commands = Parser(shell::clean_source(text, storage), progress).script();
  return {.commands = std::move(commands),
          .has_errors = progress.has_errors,
          .limit = std::move(progress.limit),
          .comments = std::move(progress.comments)};
}

}  // namespace riskgate::bash
