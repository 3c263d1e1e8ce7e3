// Where names live, and what assignments and methods change.
//
// A Value never changes, but the code's lists and records do, and several names may share one. So a change makes a new
// value and puts it in place of the old one in every variable that holds that. Flow then sees ordinary assignments.
#include <algorithm>

#include "analysis/core/variables.h"
#include "analysis/languages/code/service_calls.h"
#include "analysis/languages/code/walker.h"
#include "base/text.h"

namespace riskgate::code {
namespace {

bool has_container(const Value& value) {
  const Values choices = value.choices();
  return std::any_of(choices.begin(), choices.end(), [](const Value& one) { return is_list(one) || is_record(one); });
}

Value with_item(const Value& list, const Value& key, const Value& item) {
  Values items = list.items();
  const long long place = is_exact_list(list) ? integer_in(key).value_or(-1) : -1;
  if (place < 0 || place >= std::ssize(items)) {
    for (Value& held : items) held = either(held, item);
    items.push_back(item);
    return assumed_if(true, Value::list(std::move(items)));
  }
  items[static_cast<std::size_t>(place)] = item;
  return Value::list(std::move(items));
}

// A list after one of its methods. One that we do not know may have moved any item, and put in any argument.
Value list_after(const Value& list, std::string_view method, const Values& given, bool is_python) {
  const Value added = Value::list(given);
  const auto concatenated = [](const Value& first, const Value& second) { return operate(first, "+", second, true); };
  if (is_one_of(method, {"append", "push"})) return concatenated(list, added);
  if (method == "extend" && given.size() == 1) return concatenated(list, given[0]);
  if (method == "unshift") return concatenated(added, list);
  if (method == "insert" && given.size() == 2) {
    const Value head =
        concatenated(slice_of(list, null(), integer_in(given[0]) ? given[0] : null()), Value::list({given[1]}));
    return integer_in(given[0]) ? concatenated(head, slice_of(list, given[0], null())) : assumed_if(true, head);
  }
  const bool takes_first =
      method == "shift" || (method == "pop" && is_python && given.size() == 1 && integer_in(given[0]) == 0);
  if (takes_first) return slice_of(list, number(1), null());
  if (method == "pop" && given.empty()) return slice_of(list, null(), number(-1));
  Values items = list.items();
  for (const Value& argument : is_one_of(method, {"pop", "remove", "discard", "sort"}) ? Values() : given) {
    if (!has_type(argument, Type::number)) append(items, argument.items());
  }
  return unordered(std::move(items));
}

}  // namespace

// The nearest frame that has the name, and never one outside this program. Null if there is none.
FramePointer Walker::home_of(const Scope& scope, std::string_view name) const {
  const auto declared = activation_->outer_names.find(name);
  if (declared != activation_->outer_names.end() && declared->second == "global") return top_;
  FramePointer home = scope.frame;
  while (home && scope.find_in(home, name, NameKind::code) == nullptr) home = home == top_ ? nullptr : home->outer;
  return home;
}

Value Walker::read(Scope& scope, std::string_view name, bool is_called) {
  const FramePointer home = home_of(scope, name);
  const Value* held = home ? scope.find_in(home, name, NameKind::code) : nullptr;
  if (held == nullptr) {
    return is_called || !action_for(process_.language, name).empty() ? resolve(process_, scope, name)
                                                                     : Value::unknown();
  }
  for (const Value& choice : is_called ? Values() : held->choices()) {
    if (choice.as<Closure>() != nullptr) choice.as<Closure>()->is_mentioned = true;
  }
  return *held;
}

void Walker::write(Scope& scope, const FramePointer& home, std::string_view name, const Value& value) {
  if (has_container(value)) holders_[{home->number, std::string(name)}] = home;
  latest_writes_[home->number] = {std::string(name), steps_};
  scope.set_in(home, name, value, NameKind::code);
}

// `var`, `global` and `nonlocal` hold for the whole function, wherever in it they stand.
void Walker::hoist(Scope& scope, const Node& node) {
  steps_ += 1 + node.parts.size() / 8;
  for (const Node& part : node.parts) {
    const Node& target = part.is(Kind::assign) ? part[0] : part;
    if (node.is(Kind::declare, "global") || node.is(Kind::declare, "nonlocal")) {
      activation_->outer_names[part.text] = node.text;
    } else if (node.is(Kind::declare, "var") && scope.find_in(scope.frame, target.text, NameKind::code) == nullptr) {
      bind(scope, target.is(Kind::name) ? target : Node(), null(), true);
    } else if (part.kind >= Kind::block || part.is(Kind::list) || part.is(Kind::unary, "export")) {
      hoist(scope, part);
    }
  }
}

void Walker::declare(Scope& scope, const Node& declaration) {
  if (is_python()) return;
  const bool is_var = declaration.text == "var";
  for (const Node& part : declaration.parts) {
    if (!part.is(Kind::assign)) {
      if (!is_var) bind(scope, part, null(), true);
      continue;
    }
    const Value value = evaluate(scope, part[1]);
    if (part[1].is_function() && value.as<Closure>() != nullptr) value.as<Closure>()->is_mentioned = false;
    // Outside strict mode, a function is also seen after the block that declares it.
    if (declaration.text == "function" && part[1].is_function() && !home_of(scope, part[0].text)) {
      write(scope, activation_->frame, part[0].text, value);
    }
    bind(scope, part[0], value, !is_var || !part[0].is(Kind::name));
  }
}

Value Walker::assign(Scope& scope, const Node& node) {
  const Node& target = node[0];
  const std::string_view sign = std::string_view(node.text).substr(0, node.text.size() - 1);
  Value value;
  if (sign.empty() || sign == ":") {
    value = evaluate(scope, node[1]);
    const bool is_definition = node[1].is_function() && target.is(Kind::name) && value.as<Closure>() != nullptr;
    if (is_definition) value.as<Closure>()->is_mentioned = false;
  } else {
    const Value before = evaluate(scope, target);
    const bool is_step = is_one_of(node.text, {"++", "--"});
    value = is_step ? operate(before, sign, number(1), false) : evaluate_binary(scope, before, sign, node[1]);
    // Python's += changes a list in place.
    if (is_python()) change(scope, before, nullptr, [&](const Value&) { return value; });
    if (is_step && !integer_in(value)) value = derived(value);
  }
  bind(scope, target, value, false);
  return node[1].is(Kind::nothing) ? derived(value) : value;
}

// A new name lives in the current frame. Any other is the function's own in Python, and the nearest in JavaScript.
void Walker::bind(Scope& scope, const Node& target, const Value& value, bool is_new) {
  if (target.is(Kind::name)) {
    const bool is_local = is_python() && !activation_->outer_names.contains(target.text);
    FramePointer home = is_local ? activation_->frame : home_of(scope, target.text);
    if (!home) home = is_python() ? activation_->frame->outer : top_;
    write(scope, is_new || !home ? scope.frame : home, target.text, value);
  } else if (target.is(Kind::assign)) {
    // A default stands in for undefined, which anything unknown may be.
    Values given;
    for (const Value& choice : value.choices()) {
      const bool is_undefined = is_same(choice, null());
      if (!is_undefined) given.push_back(choice);
      if (is_undefined || (choice.kind() == Value::Kind::text && choice.starts_unknown())) {
        given.push_back(assumed_if(choice.assumed, evaluate(scope, target[1])));
      }
    }
    bind(scope, target[0], any_of(given), is_new);
  } else if (target.is(Kind::chain)) {
    store(scope, target, value);
  } else if (target.is(Kind::list)) {
    long long place = 0;
    for (const Node& part : target.parts) {
      const bool is_rest = part.is(Kind::spread);
      const long long later = &target.parts.back() - &part;
      const auto piece = [&](const Value& list) {
        return is_rest ? slice_of(list, number(place), later == 0 ? null() : number(-later)) : item_at(list, place);
      };
      bind(scope, is_rest ? part[0] : part, for_choices(value, piece), is_new);
      place = is_rest ? -later : place + 1;
    }
  } else if (target.is(Kind::record)) {
    for (const Node& part : target.parts) {
      const Imported* module = value.as<Imported>();
      if (part.is(Kind::spread, "*")) process_.lose_track(scope, (module != nullptr ? module->name : "") + ".*");
      if (part.is(Kind::spread)) bind(scope, part[0], assumed_if(true, value), is_new);
      if (part.is(Kind::pair)) bind(scope, part[1], look_into(scope, value, evaluate(scope, part[0])), is_new);
    }
  }
}

// owner.key = value, or owner[key] = value.
void Walker::store(Scope& scope, const Node& target, const Value& value) {
  const Node& last = target.parts.back();
  const Value owner = evaluate_chain(scope, target, target.parts.size() - 1);
  const Value key =
      last.is(Kind::member) ? Value::of(last.text) : evaluate(scope, last.is(Kind::index) ? last[0] : Node());
  if (has_type(owner, Type::environment) && key.known()) {
    assign_variable(process_.context, scope, key.text, {any_of(texts_of(value))});
    return scope.export_variable(key.text);
  }
  const Imported* module = owner.as<Imported>();
  if (module != nullptr && action_for(process_.language, module->name + "." + key.text) == "arguments") {
    return write(scope, top_, k_arguments, value);
  }
  if (module != nullptr) note_service_setting(process_, scope, module->name, key.text, value);
  change(scope, owner, target.parts.size() == 2 ? &target[0] : nullptr, [&](const Value& one) {
    if (is_record(one)) return with_field(one, key, value);
    return last.is(Kind::slice) ? list_after(one, "splice", {value}, true) : with_item(one, key, value);
  });
  if (is_list(owner) || is_record(owner)) return;
  note_handed_on(process_, scope, value);
  let_go(scope, value);
  taint(scope, target[0], value);
}

// Something has been put into the unknown object that the variable holds, so a secret may come out of it.
void Walker::taint(Scope& scope, const Node& variable, const Value& value) {
  const FramePointer home = variable.is(Kind::name) && !value.origins.empty() ? home_of(scope, variable.text) : nullptr;
  const Value* held = home ? scope.find_in(home, variable.text, NameKind::code) : nullptr;
  if (held == nullptr || held->as<Imported>() != nullptr) return;
  Value tainted = *held;
  tainted.add_origins(value);
  write(scope, home, variable.text, tainted);
}

// If the owner may be one of several, each of them may have changed, but the `holder` variable's own surely has.
void Walker::change(Scope& scope, const Value& owner, const Node* holder,
                    const std::function<Value(const Value&)>& edit) {
  if (!has_container(owner)) return;
  const Values choices = owner.choices();
  Values results;
  for (const Value& old : choices) {
    results.push_back(is_list(old) || is_record(old) ? bounded(edit(old)) : old);
    if ((!is_list(old) && !is_record(old)) || is_tired(scope)) continue;
    const Value now = choices.size() == 1 ? results.back() : either(old, results.back());
    std::erase_if(holders_, [](const auto& entry) { return entry.second.expired(); });
    for (const auto& [variable, frame] : holders_) {
      const Value* held = scope.find_in(frame.lock(), variable.second, NameKind::code);
      if (held == nullptr) continue;
      steps_ += 1 + held->weight() / 64;
      if (const std::optional<Value> changed = held->replaced(old, now))
        write(scope, frame.lock(), variable.second, bounded(*changed));
    }
  }
  const FramePointer home = holder != nullptr && holder->is(Kind::name) ? home_of(scope, holder->text) : nullptr;
  if (home) write(scope, home, holder->text, any_of(results));
}

// A method that the table lacks may change its list or record. Gives its result, or none for any other method.
std::optional<Value> Walker::change_by_method(Scope& scope, const Value& owner, std::string_view name,
                                              const Arguments& given) {
  const Node* holder = given.step == 1 ? &(*given.chain)[0] : nullptr;
  if (is_one_of(name, {"append", "push", "extend", "insert", "unshift", "add", "update", "set"}) &&
      !has_container(owner)) {
    taint(scope, (*given.chain)[0], derived_from(given.placed));
  }
  const bool only_reads = name != "sort" && !action_for(process_.language, "." + std::string(name)).empty();
  if (only_reads || !has_container(owner)) return {};
  change(scope, owner, holder, [&](const Value& one) {
    if (is_list(one)) return assumed_if(!given.is_exact, list_after(one, name, given.placed, is_python()));
    if (name == "update") return merged(given.placed.empty() ? one : merged(one, given.placed[0]), given.named);
    return assumed_if(true, given.placed.size() == 2
                                ? with_field(one, given.placed[0],
                                             either(member_of(process_, scope, one, given.placed[0]), given.placed[1]))
                                : one);
  });
  return for_choices(owner, [&](const Value& one) {
    if (is_record(one)) return derived_from({one, derived_from(given.placed)});
    if (name == "shift") return item_at(one, 0);
    if (name == "pop") return look_into(scope, one, given.placed.empty() ? number(-1) : given.placed[0]);
    return is_one_of(name, {"sort", "reverse", "splice"}) ? unordered(one.items()) : derived(one);
  });
}

// The value goes where we cannot follow it, so its functions may be called and its lists and records changed.
void Walker::let_go(Scope& scope, const Value& value) {
  for (const Value& one : value.choices()) {
    if (one.as<Closure>() != nullptr) one.as<Closure>()->has_escaped = true;
    if (!is_list(one) && !is_record(one)) continue;
    if (!one.assumed) change(scope, one, nullptr, [](const Value& old) { return assumed_if(true, old); });
    Value whole = one;
    whole.assumed = false;  // Its parts may be shared with variables that are not yet in doubt.
    for (const Value& part : is_list(one) ? whole.items() : whole.fields()) let_go(scope, part);
  }
}

}  // namespace riskgate::code
