// Properties, indexes and .NET calls. A call that is not about text or lists is a command to the knowledge:
// "[io.file]::delete" or, for a whole type, "[math]"; and ".kill" with the object as its first argument.
#include <algorithm>
#include <utility>

#include "analysis/languages/powershell/walker.h"
#include "base/text.h"

namespace riskgate::powershell {
namespace {

// In lower case, without "system." and any type arguments.
std::string type_name(std::string_view written) {
  const std::string lower = to_lower(written.substr(0, written.find_first_of("[`")));
  return lower.starts_with("system.") ? lower.substr(std::string_view("system.").size()) : lower;
}

Values call(Context& context, Scope& scope, const std::string& name, Values arguments) {
  const Stream input = Stream::of(derived_from(arguments));
  arguments.insert(arguments.begin(), Value::of(name));
  return items_of(context.runner.command(scope, arguments, input));
}

Values static_property(const Scope& scope, const std::string& type, const std::string& name) {
  if (type.ends_with("target") || type.ends_with("specialfolder")) return {Value::of(name)};
  if (equals_ignoring_case(name, "DirectorySeparatorChar")) return {Value::of("/")};
  return {equals_ignoring_case(name, "CurrentDirectory") ? scope.cwd : Value::unknown()};
}

Values trim_text(Values texts, std::string_view method, const Values& arguments) {
  const Value characters = arguments.empty() ? Value::of(" \t\r\n") : join_values(arguments, "");
  for (Value& value : texts) {
    if (!value.known() || !characters.known()) continue;
    if (method != "trimstart") value.text.erase(value.text.find_last_not_of(characters.text) + 1);
    if (method != "trimend") value.text.erase(0, value.text.find_first_not_of(characters.text));
  }
  return texts;
}

std::optional<Values> text_method(Context& context, const Values& texts, std::string_view method,
                                  const Values& arguments) {
  if (method == "replace" && arguments.size() >= 2) return replace_text(context, texts, arguments[0], arguments[1]);
  if (method == "split") return split_text(context, texts, arguments.empty() ? Value::of(" ") : arguments[0]);
  if (method.starts_with("trim")) return trim_text(texts, method, arguments);
  // Letter case changes no verdict.
  if (method.starts_with("tolower") || method.starts_with("toupper")) return texts;
  if (is_one_of(method, {"tostring", "toarray", "clone", "getenumerator", "where"})) return texts;
  if (method != "substring") return std::nullopt;
  // A few characters of a secret do not give it away.
  constexpr long long k_longest_glimpse = 20;
  const bool is_glimpse = arguments.size() == 2 && parse_integer(arguments[1].text).value_or(0) <= k_longest_glimpse;
  return is_glimpse ? property_of({derived_from(texts)}, "name") : Values{derived_from(texts)};
}

Values call_method(Context& context, Scope& scope, const Values& objects, const std::string& method,
                   const Values& arguments) {
  if (std::optional<Values> text = text_method(context, objects, method, arguments)) return std::move(*text);
  Values results;
  context.flow.for_each(scope, objects, "_", [&](Scope& round, Value object) {
    if (is_block(object) && method.starts_with("invoke")) {
      append(results, run_block(context, round, object, arguments_from(arguments), {}));
    } else {
      append(results, call(context, round, "." + method, add_values({std::move(object)}, arguments, true)));
    }
  });
  return results;
}

Values pick_item(Values items, const Value& index) {
  if (const Value* entry = items.size() == 1 ? items.front().field(to_lower(index.text)) : nullptr)
    return entry->items();
  const auto position = static_cast<std::size_t>(parse_integer(index.text).value_or(-1));
  if (items.size() == 1 && !items.front().pattern && position != 0) return {derived_from(items)};
  return position < items.size() ? Values{items[position]} : as_assumptions(std::move(items));
}

// One value for each argument.
Values arguments_of(Context& context, Scope& scope, const Node& step) {
  Values arguments;
  for (std::size_t i = 1; i < step.children.size(); ++i)
    arguments.push_back(evaluate_text(context, scope, step.children[i]));
  return arguments;
}

// `source` is the variable that holds the objects, if one does.
Values take_step(Context& context, Scope& scope, Values objects, const Node* source, const Node& step) {
  const Value name = evaluate_text(context, scope, step.children.front());
  if (step.kind == Kind::index) return pick_item(std::move(objects), name);
  if (step.kind == Kind::member) return property_of(std::move(objects), name.text);
  const std::string method = to_lower(name.text);
  if (method == "foreach" && step.children.back().kind == Kind::block) {
    return run_for_each_item(context, scope, block_of(context, step.children.back()), objects);
  }
  if (method == "where" && step.children.back().kind == Kind::block) {
    const Values words{Value::of("Where-Object"), block_of(context, step.children.back())};
    return items_of(context.runner.command(scope, words, stream_of(std::move(objects))));
  }
  const bool adds_each = source != nullptr && method == "addrange";
  Values arguments = adds_each ? evaluate(context, scope, step.children.back()) : arguments_of(context, scope, step);
  if (source != nullptr && is_one_of(method, {"add", "addrange", "enqueue", "push"})) {
    change_object(context, scope, source->text,
                  Value::list(add_values(std::move(objects), std::move(arguments), true)));
    return {};
  }
  return call_method(context, scope, objects, method, arguments);
}

Values take_static_step(Context& context, Scope& scope, const Node& type, const Node& step) {
  const std::string name = evaluate_text(context, scope, step.children.front()).text;
  if (step.kind != Kind::method) return static_property(scope, type_name(type.text), name);
  // [Type].GetMethods() asks about the type, and calls nothing of it.
  if (is_one_of(to_lower(name), {"getmethods", "getproperties", "getmembers", "getconstructors", "getenumnames"})) {
    return {derived_from(arguments_of(context, scope, step))};
  }
  return call_static(context, scope, type.text, name, arguments_of(context, scope, step));
}

}  // namespace

Values call_static(Context& context, Scope& scope, std::string_view type, std::string_view method, Values arguments) {
  const std::string whole_type = "[" + type_name(type) + "]";
  const std::string one_method = whole_type + "::" + to_lower(method);
  const bool goes_by_type =
      context.library.find("ps:" + one_method) == nullptr && context.library.find("ps:" + whole_type) != nullptr;
  return call(context, scope, goes_by_type ? whole_type : one_method, std::move(arguments));
}

Values evaluate_access(Context& context, Scope& scope, const Node& access) {
  const Node& object = access.children.front();
  const Node& first = access.children[1];
  Values values = object.kind == Kind::type ? take_static_step(context, scope, object, first)
                                            : take_step(context, scope, evaluate(context, scope, object),
                                                        object.kind == Kind::variable ? &object : nullptr, first);
  for (std::size_t i = 2; i < access.children.size(); ++i) {
    context.budget.spend(1 + values.size());
    for (const Value& value : values) context.budget.spend_bytes(value.text.size());
    values = take_step(context, scope, std::move(values), nullptr, access.children[i]);
  }
  // Properties and methods are followed only as far as they make a path.
  const bool is_one_item = access.children.size() == 2 && first.kind == Kind::index;
  return is_one_item ? std::move(values) : as_assumptions(std::move(values));
}

}  // namespace riskgate::powershell
