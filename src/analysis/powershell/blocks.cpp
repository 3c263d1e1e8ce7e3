// Calling script blocks, functions and scripts: their parameters and their input.
#include <algorithm>
#include <utility>

#include "analysis/powershell/walker.h"
#include "base/text.h"
#include "shell/powershell/parser.h"

namespace riskgate::powershell {
namespace {

struct Parameter {
  const Node* variable;
  bool is_switch = false;
  std::optional<Values> values;
};

std::vector<Parameter> declared_parameters(const std::vector<Node>& statements) {
  std::vector<Parameter> declared;
  const auto list =
      std::find_if(statements.begin(), statements.end(), [](const Node& node) { return node.kind != Kind::type; });
  if (list == statements.end() || list->kind != Kind::parameters) return declared;
  bool is_switch = false;
  for (const Node& node : list->children) {
    if (node.kind == Kind::variable) declared.push_back({&node, is_switch});
    is_switch = node.kind == Kind::type && equals_ignoring_case(node.text, "switch");
  }
  return declared;
}

// Its whole name, else any start of it.
Parameter* parameter_named(std::vector<Parameter>& declared, std::string_view name) {
  Parameter* found = nullptr;
  for (Parameter& candidate : declared) {
    const std::string_view whole = candidate.variable->text;
    if (equals_ignoring_case(whole, name)) return &candidate;
    if (found == nullptr && equals_ignoring_case(whole.substr(0, name.size()), name)) found = &candidate;
  }
  return found;
}

// Gives the arguments that no parameter takes by its name.
ArgumentList bind_by_name(std::vector<Parameter>& declared, const ArgumentList& arguments) {
  ArgumentList rest;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const Argument& given = arguments[i];
    Parameter* named = given.parameter.empty() ? nullptr : parameter_named(declared, given.parameter.substr(1));
    if (named == nullptr) {
      rest.push_back(given);
    } else if (given.values.empty() && !named->is_switch && i + 1 < arguments.size()) {
      named->values = arguments[++i].values;
    } else {
      named->values = given.values.empty() ? Values{Value::of("$true")} : given.values;
    }
  }
  return rest;
}

// Gives what is left for $args.
Values bind_by_position(std::vector<Parameter>& declared, ArgumentList arguments) {
  Values rest;
  auto next = declared.begin();
  for (Argument& given : arguments) {
    next = std::find_if(next, declared.end(), [](const Parameter& one) { return !one.values && !one.is_switch; });
    if (given.parameter.empty() && next != declared.end()) {
      next->values = std::move(given.values);
    } else {
      if (!given.parameter.empty()) rest.push_back(Value::of(given.parameter));
      append(rest, std::move(given.values));
    }
  }
  return rest;
}

// The statements inside the braces.
Script parse_block(Context& context, const Scope& scope, const Value& block) {
  if (!is_block(block)) {
    context.add_gap(scope, Gap::Kind::opaque, block.text);
    return {};
  }
  context.spend_bytes(block.text.size());
  context.spend(block.text.size() / 64);
  Script script = parse(std::string_view(block.text).substr(1, block.text.size() - 2));
  if (!script.limit.empty()) throw LimitReached{script.limit};
  if (script.has_errors) context.add_gap(scope, Gap::Kind::syntax, "text that is not PowerShell");
  return script;
}

}  // namespace

ArgumentList arguments_from(const Values& words) {
  ArgumentList arguments;
  for (const Value& word : words) {
    const bool is_parameter = word.text.size() > 1 && word.text[0] == '-' && is_alpha(word.text[1]);
    std::string_view text = word.text;
    Argument& added = arguments.emplace_back(Argument{std::string(is_parameter ? take_until(text, ':') : "")});
    if (!is_parameter || !text.empty()) added.values.push_back(word.with_text(text));
  }
  return arguments;
}

Values run_body(Context& context, Scope& scope, const std::vector<Node>& statements, const ArgumentList& arguments,
                const Stream& input) {
  std::vector<Parameter> declared = declared_parameters(statements);
  context.spend(declared.size() * arguments.size());
  if (!arguments.empty()) scope.set("args", bind_by_position(declared, bind_by_name(declared, arguments)));
  if (input.connected) {
    for (const char* name : {"input", "_"}) scope.set(name, items_of(input));
  }
  for (Parameter& parameter : declared) {
    const Node& variable = *parameter.variable;
    if (!parameter.values && parameter.is_switch) parameter.values = {Value::of("$false")};
    if (!parameter.values && !variable.children.empty())
      parameter.values = evaluate_all(context, scope, variable.children);
    if (!parameter.values && input.connected) parameter.values = items_of(input);
    assign(context, scope, variable.text, parameter.values.value_or(Values{Value::unknown("$" + variable.text)}));
  }
  return evaluate_all(context, scope, statements);
}

Values run_block(Context& context, Scope& scope, const Value& block, const ArgumentList& arguments,
                 const Stream& input) {
  const Context::Nesting nesting(context, block.text);
  if (nesting.is_recursive()) {
    context.add_gap(scope, Gap::Kind::opaque, "a function that calls itself");
    return {Value::unknown()};
  }
  const Dialect outer = std::exchange(scope.dialect, Dialect::powershell);
  Values output = run_body(context, scope, parse_block(context, scope, block).statements, arguments, input);
  scope.dialect = outer;
  return output;
}

Values run_for_each_item(Context& context, Scope& scope, const Value& block, const Values& items) {
  const Script script = parse_block(context, scope, block);
  Values outer = read(context, scope, "_");
  Values output;
  for (Value& item : rounds_for(items, "_")) {
    scope.set("_", {std::move(item)});
    append(output, evaluate_all(context, scope, script.statements));
  }
  scope.set("_", std::move(outer));
  return output;
}

}  // namespace riskgate::powershell
