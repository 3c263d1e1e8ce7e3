// Calling script blocks, functions and scripts: their parameters and their input.
#include <algorithm>
#include <utility>

#include "analysis/languages/powershell/walker.h"
#include "base/text.h"
#include "syntax/powershell/parser.h"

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
      named->values = given.values.empty() ? Values{boolean(true)} : given.values;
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

// Null, with a gap, for anything but a block.
const std::vector<Node>* statements_of(Context& context, const Scope& scope, const Value& block) {
  if (is_block(block)) return &block.as<ScriptBlock>()->statements;
  context.findings.add_gap(scope, Gap::Kind::opaque, block.text);
  return nullptr;
}

}  // namespace

Value block_of(Context& context, const Node& block) {
  context.budget.spend_bytes(block.text.size());
  return Value::block(block.text, std::make_shared<const ScriptBlock>(block.children));
}

ArgumentList arguments_from(const Values& words) {
  ArgumentList arguments;
  for (const Value& word : words) {
    const bool is_parameter = word.text.size() > 1 && word.text[0] == '-' && is_alpha(word.text[1]);
    std::string_view text = word.text;
    Argument& added = arguments.emplace_back(Argument{std::string(is_parameter ? take_until(text, ':') : "")});
    if (!is_parameter || !text.empty()) added.values.push_back(is_parameter ? word.with_text(text) : word);
  }
  return arguments;
}

Values run_body(Context& context, Scope& scope, const std::vector<Node>& statements, const ArgumentList& arguments,
                const Stream& input) {
  std::vector<Parameter> declared = declared_parameters(statements);
  context.budget.spend(declared.size() * arguments.size());
  scope.dialect = Dialect::powershell;
  if (!arguments.empty()) {
    assign(context, scope, "args", Value::list(bind_by_position(declared, bind_by_name(declared, arguments))));
  }
  // An unknown argument may be a splat, or the name of a parameter.
  const bool has_unknown = std::any_of(arguments.begin(), arguments.end(), [](const Argument& given) {
    return given.parameter.empty() && join_values(given.values).starts_unknown();
  });
  if (input.connected) {
    for (const char* name : {"input", "_"}) scope.set_in(scope.frame, name, one_or_list(items_of(input)));
  }
  for (Parameter& parameter : declared) {
    const Node& variable = *parameter.variable;
    if (!parameter.values && parameter.is_switch) parameter.values = {boolean(false)};
    if (!parameter.values && !variable.children.empty())
      parameter.values = evaluate_all(context, scope, variable.children);
    if (!parameter.values && input.connected) parameter.values = items_of(input);
    Value value = parameter.values ? one_or_list(std::move(*parameter.values)) : Value::unknown("$" + variable.text);
    value.assumed = value.assumed || has_unknown || input.connected;
    assign(context, scope, variable.text, std::move(value));
  }
  return run_statements(context, scope, statements);
}

Values run_block(Context& context, Scope& scope, const Value& block, const ArgumentList& arguments, const Stream& input,
                 bool is_sourced) {
  Values output;
  context.flow.each_choice(scope, block, [&](Scope& caller, const Value& choice) {
    const std::vector<Node>* statements = statements_of(context, caller, choice);
    if (statements == nullptr) return;
    const bool was_called = context.flow.call(caller, choice.text, caller.frame, [&](Scope& inside) {
      if (is_sourced) inside.frame = FramePointer(inside.frame->outer);
      append(output, run_body(context, inside, *statements, arguments, input));
    });
    if (was_called) return;
    context.findings.add_gap(caller, Gap::Kind::opaque, "a function that calls itself");
    output.push_back(Value::unknown());
  });
  return output;
}

Values run_for_each_item(Context& context, Scope& scope, const Value& block, const Values& items) {
  const std::vector<Node>* statements = statements_of(context, scope, block);
  if (statements == nullptr) return {};
  Value outer = one_or_list(read(context, scope, "_"));
  Values output;
  context.flow.for_each(scope, items, "_", [&](Scope& round, Value item) {
    round.set_in(round.frame, "_", std::move(item));
    context.flow.returnable(round,
                            [&](Scope& inside) { append(output, run_statements(context, inside, *statements)); });
  });
  scope.set_in(scope.frame, "_", std::move(outer));
  return output;
}

}  // namespace riskgate::powershell
