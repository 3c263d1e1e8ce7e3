#include "analysis/bash/functions.h"

#include <algorithm>
#include <map>
#include <optional>
#include <string>

#include "analysis/bash/walker.h"
#include "analysis/variables.h"
#include "base/text.h"

namespace riskgate::bash {
namespace {

using Variables = std::map<std::string, std::optional<Values>>;

// The caller's values of the variables that the command makes local.
void save_shadowed(Context& context, const Scope& scope, const Command& command, Variables& saved) {
  context.spend();
  for (const Command& child : command.children) save_shadowed(context, scope, child, saved);
  const auto is_global_flag = [](const Word& word) {
    return !word.parts.empty() && word.parts.front().text.starts_with('-') && contains(word.parts.front().text, 'g');
  };
  if (!is_named(command, {"local", "declare", "typeset"}) ||
      std::any_of(command.words.begin(), command.words.end(), is_global_flag))
    return;
  const auto save = [&](const std::string& name) {
    saved[name] = scope.variable(name) != nullptr ? std::optional(read_variable(context, scope, name)) : std::nullopt;
  };
  for (const Assignment& declared : command.declarations) save(declared.name);
  for (const Word& word : command.words) {
    if (word.parts.size() == 1 && word.parts.front().kind == Part::Kind::text) save(word.parts.front().text);
  }
}

// How many copies of the function it always starts as new processes, with no argument that could end the recursion.
int count_forks(Context& context, const Command& command, std::string_view name, bool is_forked) {
  using Kind = Command::Kind;
  context.spend();
  if (command.joint != Command::Joint::always) return 0;
  is_forked = is_forked || command.background || command.kind == Kind::pipeline;
  if (is_named(command, {name})) return is_forked && command.words.size() == 1 ? 1 : 0;
  if (command.kind != Kind::group && command.kind != Kind::subshell && command.kind != Kind::pipeline) return 0;
  int count = 0;
  for (const Command& child : command.children) count += count_forks(context, child, name, is_forked);
  return count;
}

void note_recursion(Context& context, const Scope& scope, const Command& body, const std::string& name) {
  context.add_gap(scope, Gap::Kind::opaque, name + " calls itself");
  if (count_forks(context, body, name, false) < 2) return;
  context.add(scope, {.verb = Verb::changes_system,
                      .target = name,
                      .rule = "shell.fork_bomb",
                      .says = "runs a fork bomb, which starts copies of itself until the machine stalls"});
}

}  // namespace

Stream call_function(Context& context, Scope& scope, const Command& body, const Values& words, const Stream& input) {
  const std::string& name = words.front().text;
  const Context::Nesting nesting(context, name + "()");
  if (nesting.is_recursive()) {
    note_recursion(context, scope, body, name);
    return Stream::unknown();
  }
  Variables saved;
  saved["@"] = read_variable(context, scope, "@");
  save_shadowed(context, scope, body, saved);
  scope.set("@", {words.begin() + 1, words.end()});
  Stream output = run_statement(context, scope, body, input);
  for (auto& [variable, values] : saved) {
    if (values) {
      scope.set(variable, std::move(*values));
    } else {
      scope.unset(variable);
    }
  }
  return output;
}

}  // namespace riskgate::bash
