#include "analysis/languages/bash/functions.h"

#include <algorithm>
#include <map>
#include <optional>
#include <string>

#include "analysis/languages/bash/conditions.h"
#include "analysis/languages/bash/walker.h"
#include "base/text.h"

namespace riskgate::bash {
namespace {

struct Function : Block {
  explicit Function(const Command& command) : body(command) {}
  const Command& body;
};

// How many copies of the function it always starts as new processes, with no argument that could end the recursion.
int count_forks(Context& context, const Command& command, std::string_view name, bool is_forked) {
  using Kind = Command::Kind;
  context.budget.spend();
  if (command.joint != Command::Joint::always) return 0;
  is_forked = is_forked || command.background || command.kind == Kind::pipeline;
  if (is_named(command, {name})) return is_forked && command.words.size() == 1 ? 1 : 0;
  if (command.kind != Kind::group && command.kind != Kind::subshell && command.kind != Kind::pipeline) return 0;
  int count = 0;
  for (const Command& child : command.children) count += count_forks(context, child, name, is_forked);
  return count;
}

void note_recursion(Context& context, const Scope& scope, const Command& body, const std::string& name) {
  context.findings.add_gap(scope, Gap::Kind::opaque, name + " calls itself");
  if (count_forks(context, body, name, false) < 2) return;
  context.findings.add(scope, {.verb = Verb::exhausts, .target = name, .rule = "shell.fork_bomb"});
}

}  // namespace

void define_function(Context& context, Scope& scope, const Command& definition) {
  if (definition.children.empty()) return;
  const auto function = std::make_shared<const Function>(definition.children.front());
  const Value block = Value::block(definition.name, function);
  scope.set_in(nullptr, definition.name, block, NameKind::function);
  if (!context.flow.follows_all_code()) return context.flow.pass_over(scope);
  Scope apart = scope.child();
  call_function(context, apart, block, {Value::of(definition.name), Value::unknown()}, {});
}

Stream call_function(Context& context, Scope& scope, const Value& function, const Values& words, const Stream& input) {
  const std::string& name = words.front().text;
  const Command& body = function.as<Function>()->body;
  Stream output = Stream::unknown();
  const bool was_called = context.flow.call(scope, name + "()", scope.frame, [&](Scope& inside) {
    inside.set_in(inside.frame, "@", Value::list({words.begin() + 1, words.end()}));
    output = run_statement(context, inside, body, input);
  });
  if (!was_called) note_recursion(context, scope, body, name);
  return output;
}

}  // namespace riskgate::bash
