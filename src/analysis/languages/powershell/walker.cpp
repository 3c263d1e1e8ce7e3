// Expressions, and statements in a row. The compound ones are in control.cpp.
#include "analysis/languages/powershell/walker.h"

#include "base/text.h"

#include <algorithm>
#include <utility>

#include "analysis/core/variables.h"
#include "analysis/programs/commands.h"
#include "analysis/programs/secrets/comments.h"
#include "syntax/powershell/parser.h"

namespace riskgate::powershell {
namespace {

Values run_pipeline(Context& context, Scope& scope, const Node& pipeline) {
  Stream flowing;
  for (const Node& element : pipeline.children) {
    flowing = run_element(context, scope, element, flowing);
    flowing.connected = true;
  }
  return items_of(flowing);
}

// Whoever is given a block may call it, so it counts as run here, for an item that is not known.
Value evaluate_block(Context& context, const Scope& scope, const Node& block) {
  Scope inside = scope.child();
  inside.set("_", Value::unknown("$_"));
  Value value = block_of(context, block);
  value.add_origins(derived_from(run_statements(context, inside, block.children)));
  return value;
}

Value evaluate_table(Context& context, Scope& scope, const Node& table) {
  std::vector<std::string> keys;
  Values items;
  for (std::size_t i = 1; i < table.children.size(); i += 2) {
    keys.push_back(to_lower(evaluate_text(context, scope, table.children[i - 1]).text));
    items.push_back(one_or_list(evaluate(context, scope, table.children[i])));
  }
  return Value::record(std::move(keys), std::move(items));
}

Value interpolate(Context& context, Scope& scope, const Node& interpolation) {
  Value text;
  for (const Node& piece : interpolation.children) text.append(evaluate_text(context, scope, piece));
  return text;
}

bool is_compound(const Node& node) {
  return node.kind == Kind::branches || node.kind == Kind::choice || node.kind == Kind::loop ||
         node.kind == Kind::for_each || node.kind == Kind::attempt || node.kind == Kind::chain ||
         node.kind == Kind::jump;
}

// Not those of its blocks and bodies, whose own statements see to them.
void gather_variables(const Node& node, std::vector<std::string>& names) {
  if (node.kind == Kind::block || is_compound(node)) return;
  if (node.kind == Kind::variable || node.kind == Kind::splat) names.push_back(key_of(node.text));
  const bool replaces_target = node.kind == Kind::assignment && node.text == "=";
  for (std::size_t i = replaces_target ? 1 : 0; i < node.children.size(); ++i)
    gather_variables(node.children[i], names);
}

}  // namespace

Values evaluate(Context& context, Scope& scope, const Node& node) {
  if (node.kind == Kind::word || node.kind == Kind::string) {
    context.budget.spend_bytes(sizeof(Value) + node.text.size());
    return {Value::of(node.text)};
  }
  const Budget::Nesting nesting(context.budget);
  if (is_compound(node)) return run_control(context, scope, node);
  switch (node.kind) {
    case Kind::interpolation: return {interpolate(context, scope, node)};
    case Kind::variable:
    case Kind::splat: return read(context, scope, node.text);
    case Kind::array: return evaluate_all(context, scope, node.children);
    case Kind::group: return run_statements(context, scope, node.children);
    case Kind::table: return {evaluate_table(context, scope, node)};
    case Kind::block: return {evaluate_block(context, scope, node)};
    case Kind::cast: return evaluate_cast(context, scope, node);
    case Kind::access: return evaluate_access(context, scope, node);
    case Kind::unary: return evaluate_unary(context, scope, node);
    case Kind::operation: return evaluate_operation(context, scope, node);
    case Kind::command:
    case Kind::redirected: return as_assumptions(items_of(run_element(context, scope, node, {})));
    case Kind::pipeline: return as_assumptions(run_pipeline(context, scope, node));
    case Kind::assignment: run_assignment(context, scope, node); break;
    case Kind::function:
      assign(context, scope, "function:" + node.text, block_of(context, node.children.front()));
      context.flow.pass_over(scope);
      if (context.flow.follows_all_code()) evaluate_block(context, scope, node.children.front());
      break;
    case Kind::definition:
      if (node.text == "trap") scope.set_in(scope.frame, "trap", Value(), NameKind::session);
      evaluate_block(context, scope, node);
      break;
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

Values run_statements(Context& context, Scope& scope, std::span<const Node> statements) {
  Values output;
  for (const Node& statement : statements) {
    const auto run = [&](Scope& state) { append(output, evaluate(context, state, statement)); };
    if (statement.kind == Kind::group && statement.text == "{") {
      context.flow.returnable(scope, run);  // begin, process or end
    } else if (context.flow.has_left_alternatives() && !is_compound(statement)) {
      std::vector<std::string> names;
      gather_variables(statement, names);
      context.flow.each_outcome(scope, {names.begin(), names.end()}, run);
    } else {
      run(scope);
    }
    // By default, an error ends only its own statement.
    if (std::optional<Value> stays_in = std::exchange(context.drafts.failed_cd, std::nullopt)) {
      const Value* preference = scope.find("erroractionpreference");
      if (preference == nullptr || !equals_ignoring_case(preference->text, "stop")) scope.cwd = std::move(*stays_in);
    }
    if (scope.is_reachable()) continue;
    if (&statement != &statements.back()) context.flow.pass_over(scope);
    break;
  }
  return output;
}

const Script& parse_and_keep(Context& context, const Scope& scope, std::string_view text) {
  context.budget.spend_bytes(text.size());
  const Script& script = context.keep(parse(text));
  note_comments(context, scope, Interpreter::powershell, script.comments);
  if (script.has_errors) context.findings.add_gap(scope, Gap::Kind::syntax, "text that is not PowerShell");
  return script;
}

Stream run_text(Context& context, Scope& scope, std::string_view text, const Stream& input) {
  const Budget::Nesting nesting(context.budget);
  const Script& script = parse_and_keep(context, scope, text);
  const Value* words = scope.find("@");
  const ArgumentList arguments = arguments_from(words != nullptr ? words->items() : Values());
  Values output;
  context.flow.program(scope,
                       [&](Scope& inside) { output = run_body(context, inside, script.statements, arguments, input); });
  if (!script.limit.empty()) throw LimitReached{script.limit};
  return stream_of(std::move(output));
}

}  // namespace riskgate::powershell
