// Defining and calling. A function runs where it is called, and a callback where it is handed over. One that may be
// called where we do not see it runs at the end, with unknown arguments. Any other does not run.
#include <fmt/core.h>

#include <algorithm>

#include "analysis/languages/code/walker.h"
#include "base/text.h"

namespace riskgate::code {
namespace {

Value any_arguments(const Value& source = Value::unknown()) { return typed(derived(source), Type::several); }

std::string identity_of(const Closure& closure) {
  return fmt::format("{}", static_cast<const void*>(closure.definition));
}

bool is_function(const Value& value) {
  const Values choices = value.choices();
  return std::any_of(choices.begin(), choices.end(), [](const Value& one) { return one.as<Closure>() != nullptr; });
}

}  // namespace

Value Walker::define(Scope& scope, const Node& definition) {
  const auto closure = std::make_shared<Closure>();
  closure->definition = &definition;
  closure->frame = activation_->seen_by_functions ? activation_->seen_by_functions : scope.frame;
  closure->is_mentioned = true;  // Until it turns out to be only given a name.
  for (const Node& parameter : definition[0].parts) {
    if (is_python() && parameter.is(Kind::assign)) closure->defaults[&parameter] = evaluate(scope, parameter[1]);
  }
  return closures_.emplace_back(Value::unknown().with_block(closure));
}

Value Walker::define_class(Scope& scope, const Node& definition) {
  evaluate(scope, definition[0]);
  const std::size_t closures_before = closures_.size();
  Activation body{.seen_by_functions = is_python() ? scope.frame : nullptr};
  Activation* const outer = std::exchange(activation_, &body);
  flow_.block(scope, [&](Scope& inside) {
    body.frame = inside.frame;
    for (const Node& member : definition[1].parts) evaluate(inside, member);
  });
  activation_ = outer;
  for (std::size_t i = closures_before; i < closures_.size(); ++i) {
    const Closure& method = *closures_[i].as<Closure>();
    method.is_mentioned = true;
    if (!method.definition->text.empty()) methods_.emplace(method.definition->text, closures_[i]);
  }
  const auto closure = std::make_shared<Closure>();
  closure->definition = &definition;
  return Value::unknown().with_block(closure);
}

Value Walker::call(Scope& scope, const Value& callee, const Arguments& arguments) {
  Values results;
  flow_.each_choice(scope, callee, [&](Scope& inside, const Value& one) {
    if (const Closure* closure = one.as<Closure>()) return results.push_back(call_closure(inside, *closure, arguments));
    if (has_type(one, Type::null)) return;
    const Imported* function = one.as<Imported>();
    if (function != nullptr && function->name == "super") call_own_methods(inside, "constructor", arguments);
    // Whatever made an unknown function was known, or has left a gap.
    Arguments given = arguments;
    if (function == nullptr) given.placed.insert(given.placed.begin(), derived(one));
    if (function != nullptr && function->file && action_for(process_.language, function->name) == "unpacks")
      given.placed.insert(given.placed.begin(), *function->file);
    results.push_back(call_outside(inside, function != nullptr ? function->name : ".call", std::move(given)));
  });
  return any_of(results);
}

Value Walker::call_method(Scope& scope, const Value& owner, std::string_view name, Arguments arguments) {
  const Values choices = owner.choices();
  const auto has_function = [&](const Value& one) {
    return one.as<Imported>() != nullptr || one.field(name) != nullptr;
  };
  const bool is_field = !(is_python() && is_record(owner)) && std::any_of(choices.begin(), choices.end(), has_function);
  const Value member = look_into(scope, is_python() && is_record(owner) ? Value::unknown() : owner, Value::of(name));
  if (is_field && member.as<Closure>() != nullptr) return call_closure(scope, *member.as<Closure>(), arguments, &owner);
  if (is_field) return call(scope, member, arguments);
  if (std::optional<Value> result = change_by_method(scope, owner, name, arguments)) return std::move(*result);
  if (name == "get" && is_record(owner) && !arguments.placed.empty()) look_into(scope, owner, arguments.placed[0]);
  const bool may_be_own = !owner.known() && !is_list(owner) && !is_record(owner) && methods_.contains(name);
  const Value own = may_be_own ? call_own_methods(scope, name, arguments) : Value::unknown();
  const Closure* closure = owner.as<Closure>();
  arguments.placed.insert(arguments.placed.begin(),
                          closure != nullptr && !closure->definition->is_function() ? Value::unknown() : owner);
  Value result = call_outside(scope, "." + std::string(name), std::move(arguments));
  result.add_origins(own);
  return result;
}

// We do not know an object's class, so it may be any that has the method.
Value Walker::call_own_methods(Scope& scope, std::string_view name, const Arguments& arguments) {
  Values methods;
  for (auto [method, last] = methods_.equal_range(name); method != last; ++method) methods.push_back(method->second);
  Value result = derived_from({derived_from(arguments.placed), arguments.named});
  for (const Value& method : methods) {
    const Closure& closure = *method.as<Closure>();
    Arguments given = arguments;
    const bool takes_object =
        is_python() && !(closure.is_decorated && !is_one_of((*closure.definition)[0][0].text, {"self", "cls"}));
    if (takes_object) given.placed.insert(given.placed.begin(), Value::unknown());
    flow_.maybe(scope, [&](Scope& inside) { result.add_origins(call_closure(inside, closure, given)); });
  }
  return result;
}

// A call of something that is not the code's own.
Value Walker::call_outside(Scope& scope, std::string_view name, Arguments arguments) {
  const std::string_view action = action_for(process_.language, name);
  const Values given = arguments.placed;
  if (action == "assigns" && !given.empty() && is_record(given[0])) {
    Value whole = given[0];
    for (std::size_t i = 1; i < given.size(); ++i) whole = merged(whole, given[i]);
    change(scope, given[0], nullptr, [&](const Value&) { return whole; });
    return whole;
  }
  Values all = given;
  append(all, arguments.named.fields());
  const bool is_method = name.starts_with('.');
  const bool may_keep = is_one_of(action, {"", "computes", "computes_formula", "assigns", "opaque"});
  std::optional<Value> mapped;
  for (std::size_t i = 0; i < all.size() && scope.is_reachable(); ++i) {
    const bool is_owner = is_method && i == 0;
    // As in .then(console.log), where it is given what the promise holds.
    const Imported* function = all[i].as<Imported>();
    if (is_method && function != nullptr && action_for(process_.language, function->name) == "prints") {
      process_.printed.add_origins(derived_from(given));
    } else if (!is_owner) {
      note_handed_on(process_, scope, all[i]);
    }
    if (is_function(all[i]) && action != "picks") {
      mapped = call_back(scope, all[i], name, given);
      if (i < given.size()) arguments.placed[i] = derived(*mapped);
    } else if (may_keep && !is_owner) {
      let_go(scope, all[i]);
    }
  }
  if (mapped && is_one_of(name, {".map", "map"})) return *mapped;
  Values results;
  if (!scope.is_reachable()) return Value::unknown();
  flow_.each_outcome(scope, {},
                     [&](Scope& inside) { results.push_back(call_library(process_, inside, name, arguments)); });
  return any_of(results);
}

// Gives the list of its results. A list's own method, and Python's map, call it with each item.
Value Walker::call_back(Scope& scope, const Value& function, std::string_view caller, const Values& given) {
  Value source = derived_from(given);
  if (caller.starts_with('.') && !is_record(given[0])) source = given[0];
  if (given.size() == 2 && is_one_of(caller, {"map", "filter"})) source = given[1];
  const bool takes_each = is_one_of(caller, {".forEach", ".map"});
  Values results;
  for_items(scope, assumed_if(!takes_each, source), [&](Scope& round, const Value& item) {
    const Arguments arguments{{item, any_arguments(source)}};
    if (!takes_each && !is_list(source)) callbacks_.push_back({function, arguments, steps_});
    Value result = call(round, function, arguments);
    if (!is_among(results, result) || !result.origins.empty()) results.push_back(std::move(result));
  });
  return bounded(assumed_if(true, Value::list(std::move(results))));
}

Value Walker::call_closure(Scope& scope, const Closure& closure, Arguments arguments, const Value* self) {
  const Node& definition = *closure.definition;
  if (!definition.is_function()) return call_own_methods(scope, is_python() ? "__init__" : "constructor", arguments);
  closure.is_called = true;
  if (!followed_.insert(&definition).second && is_tired(scope)) return derived_from(arguments.placed);
  if (closure.is_decorated) arguments.is_exact = false;
  Activation own;
  const Flow::Step body = [&](Scope& inside) {
    own.frame = inside.frame;
    Activation* const outer = std::exchange(activation_, &own);
    if (self != nullptr) write(inside, own.frame, "this", *self);
    bind_parameters(inside, closure, arguments);
    hoist(inside, definition[1]);
    run_statements(inside, definition[1]);
    if (inside.is_reachable()) own.result = own.result ? either(*own.result, null()) : null();
    activation_ = outer;
  };
  const Flow::Step run = [&](Scope& inside) {
    if (!flow_.call(inside, identity_of(closure), closure.frame, body)) recur(inside, closure, arguments, body);
  };
  // What follows an `await` runs after the rest of the caller, unless that waits too.
  if (definition.is(Kind::coroutine) && activation_->frame == top_) {
    callbacks_.push_back({Value::unknown().with_block(closure.shared_from_this()), arguments, steps_});
  }
  const bool may_not_run = definition.is(Kind::coroutine) || closure.is_decorated;
  may_not_run ? flow_.maybe(scope, run) : run(scope);
  if (!own.yielded.empty()) return unordered(std::move(own.yielded));
  return assumed_if(may_not_run, own.result.value_or(derived_from(arguments.placed)));
}

// A function that calls itself is followed one level down, for the arguments that it gives itself. The next level takes
// every branch. If even that only computes and prints, so do all below it, as in a walk over a JSON tree.
void Walker::recur(Scope& scope, const Closure& closure, const Arguments& arguments, const Flow::Step& body) {
  if (flow_.call(scope, identity_of(closure) + " again", closure.frame, body)) return;
  process_.doubts_tests = true;
  const std::size_t calls_before = process_.outside_calls;
  const std::size_t effects_before = process_.context.findings.so_far().effects.size();
  flow_.maybe(scope,
              [&](Scope& inside) { flow_.call(inside, identity_of(closure) + " in doubt", closure.frame, body); });
  Values given = arguments.placed;
  append(given, arguments.named.fields());
  for (const Value& argument : given) note_handed_on(process_, scope, argument);
  const bool has_acted =
      process_.outside_calls > calls_before || process_.context.findings.so_far().effects.size() > effects_before;
  if (has_acted || derived_from(given).origin(Origin::Kind::secret) != nullptr) {
    const std::string& name = closure.definition->text;
    process_.add_gap(scope, name.empty() ? "a function that calls itself" : name);
  }
}

void Walker::bind_parameters(Scope& scope, const Closure& closure, const Arguments& arguments) {
  const Value placed = assumed_if(!arguments.is_exact, Value::list(arguments.placed));
  if (!is_python()) {
    const Node& definition = *closure.definition;
    const bool has_own_name =
        !definition.text.empty() && !home_of(scope, definition.text) && !methods_.contains(definition.text);
    if (has_own_name)
      write(scope, scope.frame, definition.text, Value::unknown().with_block(closure.shared_from_this()));
    return bind(scope, definition[0], placed, true);
  }
  long long place = 0;
  for (const Node& parameter : (*closure.definition)[0].parts) {
    if (parameter.is(Kind::nothing)) continue;
    const Node& target = parameter.is(Kind::name) ? parameter : parameter[0];
    Value value = item_at(placed, place);
    if (parameter.is(Kind::spread)) {
      value = parameter.text == "*" ? slice_of(placed, number(place), null()) : assumed_if(true, arguments.named);
      place = std::max<long long>(place, std::ssize(arguments.placed));
    } else if (const Value* named = arguments.named.field(target.text)) {
      value = assumed_if(!arguments.is_exact || arguments.named.assumed, *named);
    } else if (place++ >= std::ssize(arguments.placed) && has_type(value, Type::null)) {
      const auto fallback = closure.defaults.find(&parameter);
      value = fallback != closure.defaults.end() ? fallback->second : Value::unknown();
      if (const Value* unnamed = arguments.named.field("")) value = either(value, *unnamed);
    }
    bind(scope, target, value, true);
  }
}

void Walker::run_later_calls(Scope& scope) {
  const auto run_apart = [&](const Value& function, const Arguments& arguments) {
    flow_.maybe(scope, [&](Scope& inside) { let_go(inside, call(inside, function, arguments)); });
  };
  for (const Callback& callback : std::exchange(callbacks_, {})) {
    const Closure* closure = callback.function.as<Closure>();
    bool sees_changes = false;
    for (FramePointer frame = closure != nullptr ? closure->frame : top_; frame; frame = frame->outer) {
      const auto& [name, step] = latest_writes_[frame->number];
      sees_changes = sees_changes || (step > callback.step && scope.find_in(frame, name, NameKind::code) != nullptr);
    }
    if (sees_changes) run_apart(callback.function, callback.arguments);
  }
  process_.only_rehearses = true;
  // Running one may define or mention others, earlier ones too.
  std::set<const Closure*> done;
  for (std::size_t count = SIZE_MAX; std::exchange(count, done.size()) != done.size();) {
    for (std::size_t i = 0; i < closures_.size(); ++i) {
      const Closure& closure = *closures_[i].as<Closure>();
      const bool is_in_reach = process_.reaches_anything || (closure.is_mentioned && !closure.is_passed_over);
      const bool may_run = closure.has_escaped || (is_in_reach && !closure.is_called);
      if (may_run && done.insert(&closure).second) run_apart(Value(closures_[i]), {{any_arguments()}});
    }
    process_.context.budget.spend(closures_.size() / 16);
  }
}

}  // namespace riskgate::code
