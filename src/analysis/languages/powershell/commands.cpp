// One element of a pipeline: its arguments as the words that the knowledge reads, and its redirects.
#include <algorithm>
#include <utility>

#include "analysis/languages/powershell/walker.h"
#include "analysis/programs/commands.h"
#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/scripts.h"
#include "base/glob.h"
#include "base/text.h"
#include "knowledge/program.h"

namespace riskgate::powershell {
namespace {

// Whether the entry has a reader that follows script blocks itself, with the right input and in the right place.
bool follows_blocks(const Program* program) {
  return program != nullptr && std::any_of(program->rules.begin(), program->rules.end(), [](const ProgramRule& rule) {
           return rule.reader == Reader::for_each_object || rule.reader == Reader::where_object ||
                  rule.reader == Reader::invoke_command || rule.reader == Reader::start_powershell;
         });
}

void add_splat(Context& context, const Scope& scope, const Node& splat, ArgumentList& arguments) {
  const Values values = read(context, scope, splat.text);
  if (values.size() != 1 || values.front().kind() != Value::Kind::record) {
    for (Argument& argument : arguments_from(values)) arguments.push_back(std::move(argument));
    return;
  }
  const Value& table = values.front();
  for (const std::string& key : table.keys()) {
    context.budget.spend(table.keys().size());
    Values entry = table.field(key)->items();
    if (!entry.empty()) arguments.push_back({"-" + key, std::move(entry)});
  }
}

// A program gets a,b as one word, where a cmdlet gets two values.
bool is_comma_word(const Node& node) {
  return node.kind == Kind::array && std::all_of(node.children.begin(), node.children.end(),
                                                 [](const Node& item) { return item.kind == Kind::word; });
}

enum class Callee { program, cmdlet, function };

Values evaluate_argument(Context& context, Scope& scope, const Node& node, Callee callee, bool keeps_blocks) {
  if (node.kind == Kind::block && keeps_blocks) return {block_of(context, node)};
  Values values = evaluate(context, scope, node);
  if (callee == Callee::program && is_comma_word(node)) values = {join_values(values, ",")};
  // Quotes do not tame a wildcard: it is the cmdlet or the program that expands it.
  for (Value& value : values) {
    std::string_view text = value.text;
    consume_prefix(text, R"(\\?\)");
    value.pattern =
        value.pattern || (text.find_first_of("*?") != std::string::npos && !contains(text, '\n') && !is_block(value));
  }
  return values;
}

ArgumentList evaluate_arguments(Context& context, Scope& scope, const Node& command, Callee callee, bool keeps_blocks) {
  ArgumentList arguments;
  for (std::size_t i = 1; i < command.children.size(); ++i) {
    const Node& node = command.children[i];
    if (node.kind == Kind::splat) {
      add_splat(context, scope, node, arguments);
    } else if (node.kind == Kind::parameter) {
      arguments.push_back({node.text});
      for (const Node& value : node.children)
        arguments.back().values = evaluate_argument(context, scope, value, callee, keeps_blocks);
    } else if (node.kind != Kind::redirect) {
      arguments.push_back({"", evaluate_argument(context, scope, node, callee, keeps_blocks)});
    }
  }
  return arguments;
}

Value with_prefix(const std::string& prefix, const Value& value) {
  Value word = Value::of(prefix);
  word.append(value);
  return word;
}

void add_program_words(Values& words, ArgumentList arguments) {
  for (Argument& argument : arguments) {
    if (argument.parameter.empty()) {
      append(words, std::move(argument.values));
    } else {
      words.push_back(
          with_prefix(argument.parameter + (argument.values.empty() ? "" : ":"), join_values(argument.values, ",")));
    }
  }
}

bool abbreviates(std::string_view given, std::string_view name, std::size_t shortest) {
  return given.size() >= shortest && name.starts_with(given);
}

// Takes out the parameters that every cmdlet has. False when -WhatIf says that nothing is to be done.
bool take_common_parameters(ArgumentList& arguments) {
  ArgumentList own;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string name = to_lower(arguments[i].parameter);
    const Value given = join_values(arguments[i].values);
    if ((abbreviates(name, "-whatif", 3) || name == "-wi") && is_one_of(given.text, {"", "$true"})) return false;
    const bool takes_value =
        abbreviates(name, "-erroraction", 7) ||
        is_one_of(name, {"-ea", "-wa", "-ev", "-ov", "-errorvariable", "-outvariable", "-warningaction",
                         "-warningvariable", "-informationaction", "-progressaction"});
    if (takes_value && arguments[i].values.empty()) ++i;
    if (!takes_value && !is_one_of(name, {"-verbose", "-debug", "-confirm", "-whatif"}))
      own.push_back(std::move(arguments[i]));
  }
  arguments = std::move(own);
  return true;
}

// A list after a parameter repeats the parameter. A blank keeps a value that starts with a dash from passing for one.
void add_cmdlet_words(Values& words, ArgumentList arguments) {
  std::string pending;
  for (Argument& argument : arguments) {
    const std::string before = std::exchange(pending, argument.values.empty() ? argument.parameter : "");
    if (!pending.empty()) {
      words.push_back(Value::of(pending));
      continue;
    }
    if (argument.values.empty()) argument.values.emplace_back();
    for (Value& value : argument.values) {
      if (value.text.starts_with('-')) value = with_prefix(" ", value);
      if (argument.parameter.empty() && !before.empty() && &value != &argument.values.front())
        words.push_back(Value::of(before));
      words.push_back(argument.parameter.empty() ? std::move(value) : with_prefix(argument.parameter + ":", value));
    }
  }
}

Stream run_function(Context& context, Scope& scope, const Node& command, const Value& block, const Stream& input) {
  const ArgumentList arguments = evaluate_arguments(context, scope, command, Callee::function, false);
  return stream_of(run_block(context, scope, block, arguments, input, command.text == "."));
}

// The name, after any alias that the text has set and without a module before it.
Value command_name(Context& context, Scope& scope, const Node& node) {
  if (node.kind == Kind::block) return block_of(context, node);
  Value name = evaluate_text(context, scope, node);
  const std::string lower = to_lower(name.text);
  if (lower.starts_with("microsoft.powershell.")) name = name.with_text(name.text.substr(lower.find('\\') + 1));
  for (const NameKind kind : {NameKind::alias, NameKind::function}) {
    if (const Value* defined = scope.find(to_lower(name.text), kind)) name = *defined;
  }
  return name;
}

Stream run_unredirected(Context& context, Scope& scope, const Node& command, const Stream& input) {
  Values words{command_name(context, scope, command.children.front())};
  const Value name = words.front();
  if (is_block(name.choices().front())) return run_function(context, scope, command, name, input);
  const std::string lower = to_lower(name.text);
  if (lower.size() == 2 && lower[1] == ':') return context.runner.command(scope, {Value::of("cd"), name}, {});

  const Program* cmdlet = find_cmdlet(context.library, lower);
  const bool keeps_blocks = follows_blocks(cmdlet != nullptr ? cmdlet : context.library.find(lower));
  ArgumentList arguments =
      evaluate_arguments(context, scope, command, cmdlet != nullptr ? Callee::cmdlet : Callee::program, keeps_blocks);
  const auto fills_variable = [](const Argument& given) {
    return any_glob_matches("-*variable|-?v", to_lower(given.parameter));
  };
  const bool shares_variables = command.text == "." || is_one_of(lower, {"iex", "invoke-expression", "import-module"});
  if (shares_variables || std::any_of(arguments.begin(), arguments.end(), fills_variable)) {
    context.flow.doubt_every_test();
  }
  const bool stops_on_failure = std::any_of(arguments.begin(), arguments.end(), [](const Argument& given) {
    return equals_ignoring_case(join_values(given.values).text, "stop");
  });
  if (cmdlet != nullptr && !take_common_parameters(arguments)) return Stream::unknown();
  (cmdlet != nullptr ? add_cmdlet_words : add_program_words)(words, std::move(arguments));
  if (command.text == "." && lower.ends_with(".ps1"))
    return run_script(context, scope, Interpreter::powershell, words, input);
  Stream output = context.runner.command(scope, words, input);
  if (stops_on_failure) context.drafts.failed_cd.reset();
  return output;
}

// Says whether the output went there.
bool redirect_output(Context& context, Scope& scope, const Node& redirect, const Stream& output) {
  if (redirect.children.empty()) return false;
  const bool takes_output = contains("1*>", redirect.text.front());
  const Values target = evaluate(context, scope, redirect.children.front());
  if (target.empty() || redirect.text.ends_with('<')) return takes_output;  // $null
  Effect effect{.rule = "shell.redirect"};
  if (redirect.text.ends_with(">>")) effect.facts.add(Fact::appends);
  const bool is_known = takes_output && output.connected;
  write_file(context, scope, join_values(target), is_known ? output.content : Value::unknown(), std::move(effect));
  return takes_output;
}

}  // namespace

Stream run_element(Context& context, Scope& scope, const Node& element, const Stream& input) {
  if (element.kind != Kind::command && element.kind != Kind::redirected)
    return stream_of(evaluate(context, scope, element));
  Stream output = element.kind == Kind::command ? run_unredirected(context, scope, element, input)
                                                : stream_of(evaluate(context, scope, element.children.front()));
  bool went_elsewhere = false;
  for (const Node& child : element.children) {
    if (child.kind == Kind::redirect) went_elsewhere = redirect_output(context, scope, child, output) || went_elsewhere;
  }
  if (went_elsewhere) return {};
  return output;
}

}  // namespace riskgate::powershell
