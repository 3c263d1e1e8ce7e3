// Variables. A function sees its callers' variables, but whatever it assigns is its own, unless the name says
// otherwise.
#include "analysis/core/variables.h"

#include <algorithm>
#include <utility>

#include "analysis/languages/powershell/walker.h"
#include "base/identifiers.h"
#include "base/text.h"

namespace riskgate::powershell {
namespace {

// Empty for a plain name.
std::string drive_of(std::string_view name) {
  return contains(name, ':') ? to_lower(name.substr(0, name.find(':'))) : "";
}

// Where an assignment to the name goes. A script's own variables are in the outermost frame that has them.
FramePointer home_of(const Scope& scope, std::string_view name) {
  const std::string drive = drive_of(name);
  if (!is_one_of(drive, {"env", "script", "global"})) return scope.frame;
  const std::string key = key_of(name);
  FramePointer home;
  if (drive == "env" || scope.find_in(home, key) != nullptr) return home;
  for (FramePointer frame = scope.frame; frame && frame->outer; frame = frame->outer) {
    if (scope.find_in(frame->outer, key) != nullptr) home = frame->outer;
  }
  return home;
}

std::optional<Values> automatic_variable(Context& context, const Scope& scope, std::string_view key) {
  if (key == "null") return Values();
  if (key == "true" || key == "false") return Values{boolean(key == "true")};
  if (key == "pid") return Values{Value::assumption("12345")};  // Which number it is changes no verdict.
  if (key == "home") return Values{context.locator.home(scope)};
  if (key == "pwd") return Values{scope.cwd};
  if (key == "profile") return Values{Value::of("~/Documents/PowerShell/Microsoft.PowerShell_profile.ps1")};
  const Value* script = scope.find("0");
  if (script == nullptr || !is_one_of(key, {"psscriptroot", "pscommandpath"})) return std::nullopt;
  Values path{context.locator.absolute(scope, *script)};
  return key == "psscriptroot" ? property_of(std::move(path), "parent") : path;
}

Value with_entry(Context& context, const Value& table, const Value& key, Value entry) {
  std::vector<std::string> keys{to_lower(key.text)};
  Values entries{std::move(entry)};
  context.budget.spend(table.keys().size());
  for (const std::string& other : table.keys()) {
    if (other == keys.front()) continue;
    keys.push_back(other);
    entries.push_back(*table.field(other));
  }
  Value changed = Value::record(std::move(keys), key.known() ? std::move(entries) : as_assumptions(std::move(entries)));
  changed.add_origins(table);
  return changed;
}

const Node& without_casts(const Node& node) {
  return node.kind == Kind::cast ? without_casts(node.children.back()) : node;
}

// $object.name = ... or $object[key] = ...
void assign_member(Context& context, Scope& scope, const Node& access, Values values) {
  if (access.kind != Kind::access) return;
  const Node& object = access.children.front();
  if (object.kind == Kind::variable && access.children.size() == 2) {
    const Value key = join_values(evaluate_all(context, scope, access.children.back().children));
    if (is_array(scope, object)) {
      Values items = add_values(read(context, scope, object.text), std::move(values), true);
      change_object(context, scope, object.text, Value::list(as_assumptions(std::move(items))));
    } else {
      const Value table = one_or_list(read(context, scope, object.text));
      change_object(context, scope, object.text, with_entry(context, table, key, one_or_list(std::move(values))));
    }
  } else {
    evaluate_access(context, scope, access);
  }
  // A property of a file or a process can be a change to the thing itself.
  if (access.children.back().kind == Kind::member && object.kind != Kind::type) {
    context.findings.add(
        scope, {.verb = Verb::sets_property, .target = access.children.back().text, .rule = "powershell.property"});
  }
}

// $a, $b = ... Only a list that is written out tells which value goes where.
void assign_each(Context& context, Scope& scope, const std::vector<Node>& targets, const Values& values,
                 bool is_listed) {
  const bool pairs = is_listed && values.size() == targets.size();
  const Value any = derived_from(values);
  for (std::size_t i = 0; i < targets.size(); ++i) {
    const bool has_own_value = pairs || (i == 0 && !values.empty() && is_one_string(values.front()));
    assign(context, scope, without_casts(targets[i]).text, has_own_value ? values[i] : any);
  }
}

bool has_parameters(const Node& block) {
  return block.kind == Kind::block && !block.children.empty() && block.children.front().kind == Kind::parameters;
}

}  // namespace

std::string key_of(std::string_view name) {
  const std::string lower = to_lower(name);
  std::string_view key = lower;
  if (consume_prefix(key, "env:")) return to_upper(key);
  for (const std::string_view prefix : {"script:", "global:", "local:", "private:", "using:", "variable:"}) {
    consume_prefix(key, prefix);
  }
  return key == "psitem" ? "_" : std::string(key);
}

Values read(Context& context, const Scope& scope, std::string_view name) {
  const std::string key = key_of(name);
  const std::string drive = drive_of(name);
  if (drive == "script" || drive == "global") {
    if (const Value* held = scope.find_in(home_of(scope, name), key)) return held->items();
  }
  if (drive == "env" || scope.find(key) != nullptr) return read_variable(context, scope, key);
  std::optional<Values> automatic = automatic_variable(context, scope, key);
  if (!automatic) return {Value::unknown("$" + std::string(name))};
  return key == "true" || key == "false" ? std::move(*automatic) : as_assumptions(std::move(*automatic));
}

void assign(Context& context, Scope& scope, std::string_view name, Value value) {
  const std::string drive = drive_of(name);
  if (drive == "function" || drive == "alias") {
    const NameKind kind = drive == "alias" ? NameKind::alias : NameKind::function;
    return scope.set_in(nullptr, key_of(name.substr(drive.size() + 1)), std::move(value), kind);
  }
  const std::string key = key_of(name);
  if (key == "null") return;
  note_assignment(context, scope, key, value.items());
  scope.set_in(home_of(scope, name), key, std::move(value));
  if (drive == "env") scope.export_variable(key);
}

void change_object(Context& context, Scope& scope, std::string_view name, Value value) {
  const std::string key = key_of(name);
  note_assignment(context, scope, key, value.items());
  scope.set(key, std::move(value));
}

void run_assignment(Context& context, Scope& scope, const Node& assignment) {
  const Node& target = without_casts(assignment.children.front());
  const Node& source = assignment.children.back();
  // A block with parameters is followed where it is called, when they are known.
  Values values = has_parameters(source) ? Values{block_of(context, source)} : evaluate(context, scope, source);
  if (target.kind == Kind::array)
    return assign_each(context, scope, target.children, values, source.kind == Kind::array);
  if (target.kind != Kind::variable) return assign_member(context, scope, target, std::move(values));
  const bool holds_array = assignment.text == "=" ? is_array(scope, source) : is_array(scope, target);
  if (assignment.text != "=") {
    values = add_values(read(context, scope, target.text), std::move(values), holds_array);
    if (assignment.text != "+=") values = {derived_from(values)};
  }
  assign(context, scope, target.text, holds_array ? Value::list(std::move(values)) : one_or_list(std::move(values)));
}

bool is_array(const Scope& scope, const Node& node) {
  if (node.kind == Kind::array || (node.kind == Kind::group && node.text == "@(")) return true;
  if (node.kind == Kind::operation) return node.children[1].text == "+" && is_array(scope, node.children.front());
  if (node.kind == Kind::cast)
    return node.children.front().text.ends_with(']') || is_array(scope, node.children.back());
  const Value* held = node.kind == Kind::variable ? scope.find(key_of(node.text)) : nullptr;
  return held != nullptr && held->kind() == Value::Kind::list;
}

}  // namespace riskgate::powershell
