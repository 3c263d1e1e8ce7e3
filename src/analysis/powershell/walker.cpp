// Statements and the flow between them.
#include "analysis/powershell/walker.h"

#include <algorithm>
#include <utility>

#include "analysis/run.h"
#include "base/text.h"
#include "shell/powershell/parser.h"

namespace riskgate {
namespace powershell {
namespace {

// Code that may or may not run.
Values evaluate_possible(Context& context, Scope& scope, const Node& node) {
  Scope possible = scope.child();
  Values values = evaluate(context, possible, node);
  scope.merge_possible(possible);
  return values;
}

Values run_pipeline(Context& context, Scope& scope, const Node& pipeline) {
  Stream flowing;
  for (const Node& element : pipeline.children) {
    flowing = run_element(context, scope, element, flowing);
    flowing.connected = true;
  }
  return items_of(flowing);
}

Values run_chain(Context& context, Scope& scope, const Node& chain) {
  Values output = evaluate(context, scope, chain.children.front());
  for (std::size_t i = 2; i < chain.children.size(); i += 2) {
    const auto follow = chain.children[i - 1].text == "||" ? evaluate_possible : evaluate;
    append(output, follow(context, scope, chain.children[i]));
  }
  return output;
}

// Conditions and bodies in turn, from `first` on. The bodies all start from the same state.
Values run_branches(Context& context, Scope& scope, const std::vector<Node>& nodes, std::size_t first) {
  Values output;
  std::vector<Scope> ends;
  for (std::size_t i = first; i < nodes.size(); ++i) {
    const bool is_condition = (i - first) % 2 == 0 && i + 1 < nodes.size();
    Values values = evaluate(context, is_condition ? scope : ends.emplace_back(scope.child()), nodes[i]);
    if (!is_condition) append(output, std::move(values));
  }
  for (const Scope& end : ends) scope.merge_possible(end);
  return output;
}

Values run_choice(Context& context, Scope& scope, const Node& choice) {
  scope.set("_", evaluate(context, scope, choice.children.front()));
  return run_branches(context, scope, choice.children, 1);
}

// Followed once, with its variables in doubt afterwards.
Values run_loop(Context& context, Scope& scope, const Node& loop) {
  Scope inside = scope.child();
  inside.in_loop = true;
  Values output;
  for (const Node& part : loop.children) {
    Values values = evaluate(context, inside, part);
    if (part.text == "{") output = std::move(values);
  }
  scope.merge_possible(inside);
  return output;
}

Values run_for_each(Context& context, Scope& scope, const Node& loop) {
  Values items = rounds_for(evaluate(context, scope, loop.children.front()), loop.text);
  const bool surely_runs =
      std::any_of(items.begin(), items.end(), [](const Value& item) { return item.known && !item.pattern; });
  Scope possible = scope.child();
  Scope& inside = surely_runs ? scope : possible;
  Values output;
  for (Value& item : items) {
    assign(context, inside, loop.text, {std::move(item)});
    append(output, evaluate(context, inside, loop.children.back()));
  }
  if (!surely_runs) scope.merge_possible(possible);
  return output;
}

Values run_attempt(Context& context, Scope& scope, const Node& attempt) {
  Values output = evaluate(context, scope, attempt.children.front());
  for (std::size_t i = 1; i < attempt.children.size(); ++i) {
    append(output, evaluate_possible(context, scope, attempt.children[i]));
  }
  return output;
}

// Whoever is given a block may call it, so it counts as run here, for an item that is not known.
Values evaluate_block(Context& context, const Scope& scope, const Node& block) {
  Scope inside = scope.child();
  inside.set("_", {Value::unknown("$_")});
  Value source = Value::of(block.text);
  context.spend_bytes(source.text.size());
  source.add_origins(derived_from(evaluate_all(context, inside, block.children)));
  return {std::move(source)};
}

Values interpolate(Context& context, Scope& scope, const Node& interpolation) {
  Value text;
  for (const Node& piece : interpolation.children) text.append(evaluate_text(context, scope, piece));
  return {std::move(text)};
}

}  // namespace

Values evaluate(Context& context, Scope& scope, const Node& node) {
  if (node.kind == Kind::word || node.kind == Kind::string) {
    context.spend_bytes(sizeof(Value) + node.text.size());
    return {Value::of(node.text)};
  }
  const Context::Nesting nesting(context);
  switch (node.kind) {
    case Kind::interpolation: return interpolate(context, scope, node);
    case Kind::variable:
    case Kind::splat: return read(context, scope, node.text);
    case Kind::array:
    case Kind::group:
    case Kind::jump: return evaluate_all(context, scope, node.children);
    case Kind::table: return {derived_from(evaluate_all(context, scope, node.children))};
    case Kind::block: return evaluate_block(context, scope, node);
    case Kind::cast: return evaluate_cast(context, scope, node);
    case Kind::access: return evaluate_access(context, scope, node);
    case Kind::unary: return evaluate_unary(context, scope, node);
    case Kind::operation: return evaluate_operation(context, scope, node);
    case Kind::command:
    case Kind::redirected: return items_of(run_element(context, scope, node, {}));
    case Kind::pipeline: return run_pipeline(context, scope, node);
    case Kind::chain: return run_chain(context, scope, node);
    case Kind::branches: return run_branches(context, scope, node.children, 0);
    case Kind::choice: return run_choice(context, scope, node);
    case Kind::loop: return run_loop(context, scope, node);
    case Kind::for_each: return run_for_each(context, scope, node);
    case Kind::attempt: return run_attempt(context, scope, node);
    case Kind::assignment: run_assignment(context, scope, node); break;
    case Kind::function:
      assign(context, scope, "function:" + node.text, {Value::of(node.children.front().text)});
      break;
    case Kind::definition: evaluate_block(context, scope, node); break;
    case Kind::unparsed: note_unparsed(context, scope, node.text); break;
    case Kind::parameters: break;  // Bound by run_body.
    default: evaluate_all(context, scope, node.children);
  }
  return {};
}

Value evaluate_text(Context& context, Scope& scope, const Node& node) {
  Values values = evaluate(context, scope, node);
  return values.size() == 1 ? std::move(values.front()) : join_values(values);
}

Values evaluate_all(Context& context, Scope& scope, const std::vector<Node>& nodes) {
  Values values;
  for (const Node& node : nodes) append(values, evaluate(context, scope, node));
  return values;
}

}  // namespace powershell

Stream run_powershell(Context& context, Scope& scope, std::string_view text, const Stream& input) {
  const Context::Nesting nesting(context);
  context.spend_bytes(text.size());
  const powershell::Script script = powershell::parse(text);
  const Values* words = scope.variable("@");
  const powershell::ArgumentList arguments = powershell::arguments_from(words != nullptr ? *words : Values());
  const Dialect outer = std::exchange(scope.dialect, Dialect::powershell);
  Values output = powershell::run_body(context, scope, script.statements, arguments, input);
  scope.dialect = outer;
  if (!script.limit.empty()) throw LimitReached{script.limit};
  if (script.has_errors) context.add_gap(scope, Gap::Kind::syntax, "text that is not PowerShell");
  return powershell::stream_of(std::move(output));
}

}  // namespace riskgate
