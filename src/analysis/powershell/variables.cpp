// Variables in a Scope. Names ignore case, so PowerShell's own are kept in lower case and the environment's in upper.
// A hashtable's keys are under "name{}" and its entries under "name.key", and "name[]" marks an array.
#include "analysis/variables.h"

#include <algorithm>
#include <utility>

#include "analysis/powershell/walker.h"
#include "base/identifiers.h"
#include "base/text.h"

namespace riskgate::powershell {
namespace {

std::string key_of(std::string_view name) {
  const std::string lower = to_lower(name);
  std::string_view key = lower;
  if (consume_prefix(key, "env:")) return to_upper(key);
  for (const std::string_view prefix : {"script:", "global:", "local:", "private:", "using:", "variable:"}) {
    consume_prefix(key, prefix);
  }
  return key == "psitem" ? "_" : std::string(key);
}

std::optional<Values> automatic_variable(Context& context, const Scope& scope, std::string_view key) {
  if (key == "null") return Values();
  if (key == "true" || key == "false") return Values{Value::of("$" + std::string(key))};
  if (key == "pid") return Values{Value::of("12345")};  // Which number it is changes no verdict.
  if (key == "home") return Values{context.locator.home(scope)};
  if (key == "pwd") return Values{scope.cwd};
  if (key == "profile") return Values{Value::of("~/Documents/PowerShell/Microsoft.PowerShell_profile.ps1")};
  const Values* script = scope.variable("0");
  if (script == nullptr || !is_one_of(key, {"psscriptroot", "pscommandpath"})) return std::nullopt;
  Values path{context.locator.absolute(scope, join_values(*script))};
  return key == "psscriptroot" ? property_of(std::move(path), "parent") : path;
}

void set_entry(Context& context, Scope& scope, std::string_view table, const Value& key, Values values) {
  const Values* known = keys_of(scope, table);
  Values keys = known != nullptr ? *known : Values();
  context.spend(keys.size());
  if (entry_of(scope, table, key.text) == nullptr) keys.push_back(Value::of(to_lower(key.text)));
  scope.set(key_of(table) + "{}", std::move(keys));
  Values whole = read(context, scope, table);
  if (whole.empty()) whole.push_back(Value::unknown());
  whole.front().add_origins(derived_from(values));
  scope.set(key_of(table), std::move(whole));
  scope.set(key_of(table) + "." + to_lower(key.text), std::move(values));
}

const Node& without_casts(const Node& node) {
  return node.kind == Kind::cast ? without_casts(node.children.back()) : node;
}

void assign_table(Context& context, Scope& scope, std::string_view name, const Node& table) {
  std::vector<std::pair<Value, Values>> entries;
  for (std::size_t i = 1; i < table.children.size(); i += 2) {
    Value key = evaluate_text(context, scope, table.children[i - 1]);
    entries.emplace_back(std::move(key), evaluate(context, scope, table.children[i]));
  }
  assign(context, scope, name, {Value::unknown("$" + std::string(name))});
  for (auto& [key, values] : entries) set_entry(context, scope, name, key, std::move(values));
}

// $object.name = ... or $object[key] = ...
void assign_member(Context& context, Scope& scope, const Node& access, Values values) {
  if (access.kind != Kind::access) return;
  const Node& object = access.children.front();
  if (object.kind == Kind::variable && access.children.size() == 2) {
    const Value key = join_values(evaluate_all(context, scope, access.children.back().children));
    if (is_array(scope, object)) {
      scope.set(key_of(object.text), add_values(read(context, scope, object.text), std::move(values), true));
    } else {
      set_entry(context, scope, object.text, key, std::move(values));
    }
  } else {
    evaluate_access(context, scope, access);
  }
  // A property of a file or a process can be a change to the thing itself.
  if (access.children.back().kind == Kind::member && object.kind != Kind::type) {
    context.add(scope, {.verb = Verb::works, .target = "a property", .rule = "powershell.property"});
  }
}

// $a, $b = ... Only a list that is written out tells which value goes where.
void assign_each(Context& context, Scope& scope, const std::vector<Node>& targets, const Values& values,
                 bool is_listed) {
  const bool pairs = is_listed && values.size() == targets.size();
  const Value any = derived_from(values);
  for (std::size_t i = 0; i < targets.size(); ++i) {
    assign(context, scope, without_casts(targets[i]).text, {pairs ? values[i] : any});
  }
}

bool has_parameters(const Node& block) {
  return block.kind == Kind::block && !block.children.empty() && block.children.front().kind == Kind::parameters;
}

}  // namespace

Values read(Context& context, const Scope& scope, std::string_view name) {
  const std::string key = key_of(name);
  if (scope.variable(key) != nullptr || equals_ignoring_case(name.substr(0, 4), "env:")) {
    return read_variable(context, scope, key);
  }
  return automatic_variable(context, scope, key).value_or(Values{Value::unknown("$" + std::string(name))});
}

void assign(Context& context, Scope& scope, std::string_view name, Values values) {
  const std::string key = key_of(name);
  if (key == "null") return;
  for (const char* mark : {"{}", "[]"}) {
    if (scope.variable(key + mark) != nullptr) scope.set(key + mark, {});
  }
  assign_variable(context, scope, key, std::move(values));
  if (to_lower(name).starts_with("env:")) scope.export_variable(key);
}

void keep_session_state(Context& context, Scope& caller, const Scope& inside, const Value& block) {
  caller.cwd = inside.cwd;
  const std::string source = to_lower(block.text);
  for (std::string_view rest = source; take_until(rest, '$'), !rest.empty();) {
    const std::string_view drive = take_identifier(rest);
    if (!is_one_of(drive, {"script", "global", "env"}) || !consume_prefix(rest, ":")) continue;
    const std::string name = std::string(drive) + ":" + std::string(take_identifier(rest));
    if (inside.variable(key_of(name)) != nullptr) caller.set(key_of(name), read(context, inside, name));
  }
}

void run_assignment(Context& context, Scope& scope, const Node& assignment) {
  const Node& target = without_casts(assignment.children.front());
  const Node& source = assignment.children.back();
  if (target.kind == Kind::variable && assignment.text == "=" && without_casts(source).kind == Kind::table) {
    return assign_table(context, scope, target.text, without_casts(source));
  }
  // A block with parameters is followed where it is called, when they are known.
  Values values = has_parameters(source) ? Values{Value::of(source.text)} : evaluate(context, scope, source);
  if (target.kind == Kind::array)
    return assign_each(context, scope, target.children, values, source.kind == Kind::array);
  if (target.kind != Kind::variable) return assign_member(context, scope, target, std::move(values));
  const bool holds_array = assignment.text == "=" ? is_array(scope, source) : is_array(scope, target);
  if (assignment.text != "=") {
    values = add_values(read(context, scope, target.text), std::move(values), holds_array);
    if (assignment.text != "+=") values = {derived_from(values)};
  }
  assign(context, scope, target.text, std::move(values));
  if (holds_array) scope.set(key_of(target.text) + "[]", {Value()});
}

bool is_array(const Scope& scope, const Node& node) {
  if (node.kind == Kind::array || (node.kind == Kind::group && node.text == "@(")) return true;
  if (node.kind == Kind::operation) return node.children[1].text == "+" && is_array(scope, node.children.front());
  if (node.kind == Kind::cast)
    return node.children.front().text.ends_with(']') || is_array(scope, node.children.back());
  const Values* mark = node.kind == Kind::variable ? scope.variable(key_of(node.text) + "[]") : nullptr;
  return mark != nullptr && !mark->empty();
}

const Values* keys_of(const Scope& scope, std::string_view table) {
  const Values* keys = scope.variable(key_of(table) + "{}");
  return keys != nullptr && !keys->empty() ? keys : nullptr;
}

const Values* entry_of(const Scope& scope, std::string_view table, std::string_view key) {
  const Values* keys = keys_of(scope, table);
  const auto is_key = [&](const Value& known) { return equals_ignoring_case(known.text, key); };
  if (keys == nullptr || std::none_of(keys->begin(), keys->end(), is_key)) return nullptr;
  return scope.variable(key_of(table) + "." + to_lower(key));
}

}  // namespace riskgate::powershell
