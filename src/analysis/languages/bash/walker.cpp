#include "analysis/languages/bash/walker.h"

#include <algorithm>
#include <utility>

#include "analysis/core/variables.h"
#include "analysis/languages/bash/conditions.h"
#include "analysis/languages/bash/expansion.h"
#include "analysis/languages/bash/functions.h"
#include "analysis/languages/bash/outcomes.h"
#include "analysis/programs/commands.h"
#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/scripts.h"
#include "analysis/programs/secrets/comments.h"
#include "base/text.h"
#include "syntax/bash/parser.h"
#include "syntax/cmd/parser.h"

namespace riskgate::bash {
namespace {

void assign(Context& context, Scope& from, Scope& to, const Assignment& assignment, bool is_local = false) {
  expand_words(context, from, assignment.index);
  Values values = assignment.is_array || assignment.values.empty()
                      ? expand_words(context, from, assignment.values)
                      : expand_assigned(context, from, assignment.values.front());
  if (assignment.appends || !assignment.index.empty()) {
    Values earlier = read_variable(context, from, assignment.name);
    values.insert(values.begin(), earlier.begin(), earlier.end());
    if (!assignment.is_array && assignment.index.empty()) values = {join_values(values, "")};
  }
  // We do not know which item an index replaces, so the list has both.
  if (!assignment.index.empty()) values = as_assumptions(std::move(values));
  note_assignment(context, to, assignment.name, values);
  Value value = assignment.is_array ? Value::list(std::move(values)) : one_or_list(std::move(values));
  if (is_local) return to.set_in(to.frame, assignment.name, std::move(value));
  to.set(assignment.name, std::move(value));
}

bool declares_locals(const Scope& scope, const Command& command, const Values& words) {
  const auto is_global_flag = [](const Value& word) { return word.text.starts_with('-') && contains(word.text, 'g'); };
  return scope.frame && is_named(command, {"local", "declare", "typeset"}) &&
         std::none_of(words.begin(), words.end(), is_global_flag);
}

// cmd's `goto` can pass over an `exit`, so nothing there counts as a jump.
void jump_if_asked(Context& context, Scope& scope, const Values& words) {
  const std::string& name = words.front().text;
  if (scope.dialect != Dialect::posix) return;
  if (name == "exit") return context.flow.jump(scope, Jump::stop);
  if (name == "return") return context.flow.jump(scope, Jump::leave_call);
  if (name != "break" && name != "continue") return;
  const long long levels = words.size() > 1 ? parse_integer(words[1].text).value_or(0) : 1;
  context.flow.jump(scope, name == "break" ? Jump::leave_loop : Jump::next_round, static_cast<int>(levels));
}

Stream run_simple(Context& context, Scope& scope, const Command& command, const Stream& input) {
  Values words = expand_words(context, scope, command.words);
  if (unsettles_tests(command, words)) context.flow.doubt_every_test();
  const bool is_local = declares_locals(scope, command, words);
  for (std::size_t i = 1; is_local && i < words.size(); ++i) {
    const std::string_view name = std::string_view(words[i].text).substr(0, words[i].text.find('='));
    if (scope.find_in(scope.frame, name) == nullptr) scope.set_in(scope.frame, name, Value::assumption(""));
  }
  for (const Assignment& declared : command.declarations) {
    assign(context, scope, scope, declared, is_local);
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
  Stream output;
  const auto run_program = [&](Scope& shell, Scope& own) {
    output.append(context.runner.command(shell, own, words, input));
    jump_if_asked(context, shell, words);
  };
  const Value* defined = scope.find(words.front().text, NameKind::function);
  if (defined == nullptr) {
    run_program(scope, environment);
    return output;
  }
  // A function that only some paths define leaves the name to the program on the others.
  const Value function = defined->assumed ? either(*defined, Value()) : *defined;
  context.flow.each_choice(command.assignments.empty() ? scope : environment, function,
                           [&](Scope& path, const Value& choice) {
                             if (choice.kind() == Value::Kind::block)
                               return output.append(call_function(context, path, choice, words, input));
                             Scope own = path.child();
                             run_program(path, own);
                           });
  return output;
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
  const Budget::Nesting nesting(context.budget);
  switch (command.kind) {
    case Command::Kind::pipeline: return run_pipeline(context, scope, command, input);
    case Command::Kind::group: return run_list(context, scope, command.children, input).output;
    case Command::Kind::subshell: {
      Scope subshell = scope.child();
      return run_list(context, subshell, command.children, input).output;
    }
    case Command::Kind::function: define_function(context, scope, command); return {};
    case Command::Kind::unparsed: note_unparsed(context, scope, command.name); return Stream::unknown();
    default: return run_control(context, scope, command, input);
  }
}

// Only these are sure to print nothing when we see nothing.
bool prints_what_we_see(const Command& command) {
  return command.kind == Command::Kind::simple &&
         (command.words.empty() || is_named(command, {":", "true", "echo", "printf", "cat", "type"}));
}

// Says whether standard output went there.
bool redirect_output(Context& context, const Scope& scope, const Command& command, const Redirect& redirect,
                     const Value& target, const Stream& output) {
  const bool takes_output = redirect.descriptor == 1 || redirect.descriptor == Redirect::k_output_and_errors;
  if (redirect.kind == Redirect::Kind::duplicate) {
    if (takes_output && target.text != "1") context.findings.show(scope, output);
    return takes_output;
  }
  Effect effect{.rule = "shell.redirect"};
  if (redirect.kind == Redirect::Kind::append) effect.facts.add(Fact::appends);
  if (redirect.kind != Redirect::Kind::append && is_still_to_be_read(context, scope, target, output))
    effect.facts.add(Fact::empties);
  const bool is_blank = output.content.known() && trim(output.content.text).empty();
  const bool is_known = takes_output && (!is_blank || prints_what_we_see(command));
  write_file(context, scope, target, is_known ? output.content : Value::unknown(), std::move(effect));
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
    went_elsewhere = redirect_output(context, before, command, *redirect, target, output) || went_elsewhere;
  }
  return went_elsewhere ? Stream() : std::move(output);
}

}  // namespace

Stream run_statement(Context& context, Scope& scope, const Command& command, const Stream& input) {
  const auto run = [&](Scope& outcome) { return run_redirected(context, outcome, command, input); };
  const bool uses_words = command.kind == Command::Kind::simple || command.kind == Command::Kind::for_each ||
                          command.kind == Command::Kind::menu;
  return uses_words && context.flow.has_left_alternatives() ? run_each_outcome(context, scope, command, std::cref(run))
                                                            : run(scope);
}

Stream run_text(Context& context, Scope& scope, Dialect dialect, std::string_view text, const Stream& input) {
  const bool is_cmd = dialect == Dialect::cmd;
  const Budget::Nesting nesting(context.budget);
  context.budget.spend_bytes(text.size());
  const Script& script = context.keep(is_cmd ? cmd::parse(text) : parse(text));
  note_comments(context, scope, Interpreter::bash, script.comments);
  Stream output;
  context.flow.program(scope, [&](Scope& inside) {
    inside.dialect = dialect;
    output = run_list(context, inside, script.commands, input).output;
  });
  if (!script.limit.empty()) throw LimitReached{script.limit};
  if (script.has_errors) {
    context.findings.add_gap(scope, Gap::Kind::syntax, is_cmd ? "text that is not cmd's" : "text that is not Bash");
  }
  return output;
}

}  // namespace riskgate::bash
