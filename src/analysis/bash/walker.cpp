#include "analysis/bash/walker.h"

#include <iterator>
#include <memory>

#include "analysis/bash/expansion.h"
#include "analysis/bash/functions.h"
#include "analysis/bash/outcomes.h"
#include "analysis/files/file_effects.h"
#include "analysis/run.h"
#include "analysis/variables.h"
#include "base/text.h"
#include "shell/bash/parser.h"
#include "shell/cmd/parser.h"

namespace riskgate {
namespace bash {
namespace {

void assign(Context& context, Scope& from, Scope& to, const Assignment& assignment) {
  expand_words(context, from, assignment.index);
  Values values = assignment.is_array || assignment.values.empty()
                      ? expand_words(context, from, assignment.values)
                      : expand_assigned(context, from, assignment.values.front());
  if (assignment.appends || !assignment.index.empty()) {
    Values earlier = read_variable(context, from, assignment.name);
    values.insert(values.begin(), earlier.begin(), earlier.end());
    if (!assignment.is_array && assignment.index.empty()) values = {join_values(values, "")};
  }
  assign_variable(context, to, assignment.name, std::move(values));
}

Stream run_simple(Context& context, Scope& scope, const Command& command, const Stream& input) {
  Values words = expand_words(context, scope, command.words);
  for (const Assignment& declared : command.declarations) {
    assign(context, scope, scope, declared);
    words.push_back(Value::of(declared.name + "="));
  }
  Scope environment = scope.child();
  Scope& assigned = words.empty() ? scope : environment;
  for (const Assignment& assignment : command.assignments) {
    assign(context, assigned, assigned, assignment);
    if (!words.empty() || scope.dialect == Dialect::cmd) assigned.export_variable(assignment.name);
  }
  // $(<file)
  if (words.empty()) return command.assignments.empty() ? input : Stream();
  if (const Command* function = scope.function(words.front().text)) {
    return call_function(context, command.assignments.empty() ? scope : environment, *function, words, input);
  }
  return run_command(context, scope, environment, words, input);
}

Stream run_pipeline(Context& context, Scope& scope, const Command& pipeline, const Stream& input) {
  Stream flowing;
  for (const Command& stage : pipeline.children) {
    Scope subshell = scope.child();
    flowing = run_statement(context, subshell, stage, &stage == &pipeline.children.front() ? input : flowing);
    flowing.connected = true;
  }
  return flowing;
}

Stream run_unredirected(Context& context, Scope& scope, const Command& command, const Stream& input) {
  if (command.kind == Command::Kind::simple) return run_simple(context, scope, command, input);
  const Context::Nesting nesting(context);
  switch (command.kind) {
    case Command::Kind::pipeline: return run_pipeline(context, scope, command, input);
    case Command::Kind::group: return run_list(context, scope, command.children, input);
    case Command::Kind::subshell: {
      Scope subshell = scope.child();
      return run_list(context, subshell, command.children, input);
    }
    case Command::Kind::function:
      if (!command.children.empty()) scope.define(command.name, command.children.front());
      return {};
    case Command::Kind::unparsed: note_unparsed(context, scope, command.name); return Stream::unknown();
    default: return run_control(context, scope, command, input);
  }
}

// Other commands are taken to succeed, but `TEST && COMMAND` is an `if`.
bool is_lone_consequence(const std::vector<Command>& commands, const Command& command) {
  if (&command == &commands.front() || !is_test(*std::prev(&command))) return false;
  return &command == &commands.back() || std::next(&command)->joint == Command::Joint::always;
}

// Says whether standard output went there.
bool redirect_output(Context& context, const Scope& scope, const Redirect& redirect, const Value& target,
                     const Stream& output) {
  const bool takes_output = redirect.descriptor == 1 || redirect.descriptor == Redirect::k_output_and_errors;
  if (redirect.kind == Redirect::Kind::duplicate) {
    if (takes_output && target.text != "1") context.show(scope, output);
    return takes_output;
  }
  Effect effect{.rule = "shell.redirect"};
  if (redirect.kind == Redirect::Kind::append) effect.facts.add(Fact::appends);
  write_file(context, scope, target, takes_output ? output.content : Stream::unknown().content, std::move(effect));
  return takes_output;
}

Stream run_redirected(Context& context, Scope& scope, const Command& command, const Stream& input) {
  if (command.redirects.empty()) return run_unredirected(context, scope, command, input);
  std::optional<Stream> redirected;
  std::vector<std::pair<const Redirect*, Value>> outputs;
  for (const Redirect& redirect : command.redirects) {
    Value target = expand_whole(context, scope, redirect.target);
    if (redirect.kind == Redirect::Kind::text) {
      context.secrets.add_found_in(target.text);
      redirected = Stream::of(std::move(target));
    } else if (redirect.kind == Redirect::Kind::read) {
      redirected = open_file(context, scope, target, "shell.redirect");
    } else {
      outputs.emplace_back(&redirect, std::move(target));
    }
  }
  // A target is opened before the command can change the folder.
  const Scope before = scope.child();
  Stream output = run_unredirected(context, scope, command, redirected ? *redirected : input);
  redirected.reset();
  bool went_elsewhere = false;
  for (const auto& [redirect, target] : outputs) {
    went_elsewhere = redirect_output(context, before, *redirect, target, output) || went_elsewhere;
  }
  return went_elsewhere ? Stream() : std::move(output);
}

}  // namespace

Stream run_statement(Context& context, Scope& scope, const Command& command, const Stream& input) {
  const auto run = [&](Scope& outcome) { return run_redirected(context, outcome, command, input); };
  std::optional<Stream> output;
  if (command.kind == Command::Kind::simple) output = run_each_outcome(context, scope, command, std::cref(run));
  return output ? std::move(*output) : run(scope);
}

Stream run_list(Context& context, Scope& scope, const std::vector<Command>& commands, const Stream& input) {
  Stream output;
  using Joint = Command::Joint;
  Joint ruled_out = Joint::always;  // By the outcome so far. `always` when that is unknown.
  Values outer_traps = std::exchange(scope.traps, {});
  for (const Command& command : commands) {
    const bool surely_runs = command.joint == Joint::always || ruled_out != Joint::always;
    if (command.joint != Joint::always && command.joint == ruled_out) continue;
    const bool in_doubt = !surely_runs && is_lone_consequence(commands, command);
    if (command.joint == Joint::on_failure || command.background || in_doubt) {
      Scope possible = scope.child();
      Stream printed = run_statement(context, possible, command, input);
      if (!command.background) scope.merge_possible(possible);
      scope.traps.insert(scope.traps.end(), possible.traps.begin(), possible.traps.end());
      // It replaces the text before it, or never appears.
      output.append(printed.connected && !printed.content.text.empty() ? printed.derived() : Stream());
    } else {
      output.append(run_statement(context, scope, command, input));
    }
    if (!surely_runs) continue;
    const std::optional<bool> succeeds = known_outcome(context, scope, command);
    ruled_out = !succeeds ? Joint::always : *succeeds ? Joint::on_failure : Joint::on_success;
  }
  for (const Value& trap : std::exchange(scope.traps, std::move(outer_traps))) {
    Scope at_exit = scope.child();
    context.show(scope, run_code(context, at_exit, run_bash, Stream::of(trap), {}));
  }
  return output;
}

}  // namespace bash

namespace {

Stream run_text(Context& context, Scope& scope, Dialect dialect, std::string_view text, const Stream& input) {
  const bool is_cmd = dialect == Dialect::cmd;
  const Context::Nesting nesting(context);
  context.spend_bytes(text.size());
  const auto script = std::make_shared<const bash::Script>(is_cmd ? cmd::parse(text) : bash::parse(text));
  // Functions outlive the text that defines them.
  context.keep(script);
  const Dialect outer = std::exchange(scope.dialect, dialect);
  Stream output = bash::run_list(context, scope, script->commands, input);
  scope.dialect = outer;
  if (!script->limit.empty()) throw LimitReached{script->limit};
  if (script->has_errors)
    context.add_gap(scope, Gap::Kind::syntax, is_cmd ? "text that is not cmd's" : "text that is not Bash");
  return output;
}

}  // namespace

Stream run_bash(Context& context, Scope& scope, std::string_view text, const Stream& input) {
  return run_text(context, scope, Dialect::posix, text, input);
}

Stream run_cmd(Context& context, Scope& scope, std::string_view text, const Stream& input) {
  return run_text(context, scope, Dialect::cmd, text, input);
}

}  // namespace riskgate
