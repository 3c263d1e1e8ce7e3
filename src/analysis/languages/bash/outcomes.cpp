#include "analysis/languages/bash/outcomes.h"

#include <optional>
#include <utility>

#include "base/text.h"

namespace riskgate::bash {
namespace {

using Names = std::vector<std::string_view>;

void gather_names(const Word& word, Names& names) {
  for (const Part& part : word.parts) {
    if (part.kind != Part::Kind::parameter) continue;
    const bool is_argument = part.text == "*" || part.text == "#" || parse_integer(part.text).value_or(0) > 0;
    names.push_back(is_argument ? "@" : std::string_view(part.text));
    for (const Word& operand : part.operands) gather_names(operand, names);
  }
}

Names names_used_by(const Command& command) {
  Names names;
  for (const Word& word : command.words) gather_names(word, names);
  for (const Redirect& redirect : command.redirects) gather_names(redirect.target, names);
  for (const std::vector<Assignment>* assignments : {&command.assignments, &command.declarations}) {
    for (const Assignment& assignment : *assignments) {
      if (assignment.appends) names.push_back(assignment.name);
      for (const Word& word : assignment.values) gather_names(word, names);
    }
  }
  return names;
}

}  // namespace

Stream run_each_outcome(Context& context, Scope& scope, const Command& command,
                        const std::function<Stream(Scope&)>& run) {
  std::optional<Stream> output;
  context.flow.each_outcome(scope, names_used_by(command), [&](Scope& outcome) {
    Stream printed = run(outcome);
    output = output ? either(std::move(*output), std::move(printed)) : std::move(printed);
  });
  return std::move(output).value_or(Stream());
}

}  // namespace riskgate::bash
