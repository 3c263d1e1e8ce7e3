// Expressions, from left to right.
#include <algorithm>

#include "analysis/languages/code/walker.h"
#include "analysis/programs/readers/text.h"
#include "base/text.h"

namespace riskgate::code {
namespace {

constexpr int k_deepest_expression = 250;
constexpr std::size_t k_most_yielded = 200;
constexpr long long k_longest_glimpse = 12;

}  // namespace

Value Walker::evaluate(Scope& scope, const Node& node) {
  if (node.is(Kind::nothing) || !scope.is_reachable()) return Value::unknown();
  if (depth_ == k_deepest_expression) {
    is_sure_ = false;
    process_.add_gap(scope, "deep nesting");
    return Value::unknown();
  }
  ++depth_;
  Value value = evaluate_kind(scope, node);
  --depth_;
  count_work(value);
  return value;
}

void Walker::count_work(const Value& value) {
  steps_ += 1 + value.weight() / 8;
  process_.context.budget.spend_bytes(value.text.size() + value.weight());
}

Value Walker::evaluate_kind(Scope& scope, const Node& node) {
  switch (node.kind) {
    case Kind::name: return read(scope, node.text, false);
    // A shell may have put this code together, and what it did not know is spelled with a $.
    case Kind::string: return assumed_if(contains(node.text, '$'), Value::of(node.text));
    case Kind::number: return typed(Value::of(node.text), Type::number);
    case Kind::constant:
      if (is_one_of(node.text, {"true", "false"})) return boolean(node.text == "true");
      if (node.text.empty()) return Value::unknown();
      return node.text == "null" && !is_python() ? null("$null") : null();
    case Kind::interpolation: {
      Value text = Value::of("");
      for (const Node& piece : node.parts) text = joined(text, "", evaluate(scope, piece));
      return text;
    }
    case Kind::list:
    case Kind::index:
    case Kind::pair: {
      Arguments entries = evaluate_entries(scope, node);
      return bounded(assumed_if(node.text == "set" || !entries.is_exact, Value::list(std::move(entries.placed))));
    }
    case Kind::record: return evaluate_entries(scope, node).named;
    case Kind::spread: return evaluate(scope, node[0]);
    case Kind::unary: return evaluate_unary(scope, node);
    case Kind::assign: return assign(scope, node);
    case Kind::function:
    case Kind::coroutine: return define(scope, node);
    case Kind::class_: return define_class(scope, node);
    case Kind::import: {
      const Value module = import_module(process_, scope, node.text);
      return node.parts.empty() ? module : imported(node[0].text);
    }
    case Kind::comprehension: {
      Values outer = std::exchange(activation_->yielded, {});
      const bool was_inside = std::exchange(activation_->in_comprehension, true);
      flow_.block(scope, [&](Scope& inside) { evaluate(inside, node[0]); });
      activation_->in_comprehension = was_inside;
      const Value made = unordered(std::exchange(activation_->yielded, std::move(outer)));
      return node.text == "record" ? derived(made) : made;
    }
    case Kind::chain: return evaluate_chain(scope, node, node.parts.size());
    case Kind::branch: return evaluate_branch(scope, node);
    case Kind::block: {
      const auto declares = [](const Node& part) { return part.is(Kind::declare); };
      if (is_python() || std::none_of(node.parts.begin(), node.parts.end(), declares))
        return run_statements(scope, node);
      flow_.block(scope, [&](Scope& inside) { run_statements(inside, node); });
      return Value::unknown();
    }
    default: run_statement(scope, node); return Value::unknown();
  }
}

Value Walker::evaluate_unary(Scope& scope, const Node& node) {
  if (node.text == "del") {
    for (const Node& target : node[0].is(Kind::list) ? node[0].parts : node.parts) {
      if (target.is(Kind::chain)) let_go(scope, evaluate_chain(scope, target, target.parts.size() - 1));
    }
    return Value::unknown();
  }
  const std::size_t closures_before = closures_.size();
  const Value operand = evaluate(scope, node[0]);
  if (node.text == "!") return boolean(negated(truth(operand)));
  if (node.text == "-" && integer_in(operand)) return number(-*integer_in(operand));
  if (node.text == "typeof") return Value::unknown();

  if (node.text == "yield") {
    Values& yielded = activation_->yielded;
    for (const Value& item : node[0].is(Kind::spread) ? items_of(operand) : Values{operand}) {
      if (yielded.size() == k_most_yielded) yielded = {derived_from(yielded)};
      if (!is_among(yielded, item) || !item.origins.empty()) yielded.push_back(item);
    }
  } else if (node.text == "export") {
    for (std::size_t i = closures_before; i < closures_.size(); ++i) closures_[i].as<Closure>()->is_mentioned = true;
  } else if (const Value decorated = item_at(operand, 0); node.text == "@" && decorated.as<Closure>() != nullptr) {
    decorated.as<Closure>()->is_decorated = true;
  }
  return derived(operand);
}

// Only the chosen value flows on, never the condition.
Value Walker::evaluate_branch(Scope& scope, const Node& node) {
  Values results;
  const auto arm = [&](std::size_t place) {
    return [&, place](Scope& inside) { results.push_back(evaluate(inside, node[place])); };
  };
  flow_.branch(scope, {{[&](Scope& inside) { return truth(evaluate(inside, node[0])); }, arm(1)}, {nullptr, arm(2)}});
  return any_of(results);
}

Value Walker::evaluate_binary(Scope& scope, const Value& left, std::string_view sign, const Node& right) {
  if (!is_one_of(sign, {"&&", "||", "??"})) return operate(left, sign, evaluate(scope, right), is_python());
  const auto goes_on = [&](const Value& value) -> Outcome {
    if (sign != "??") return sign == "&&" ? truth(value) : negated(truth(value));
    if (has_type(value, Type::null) && !value.assumed) return true;
    return truth(boolean(is_equal(value, null())));
  };
  std::optional<Value> second;
  flow_.branch(scope,
               {{[&](Scope&) { return goes_on(left); }, [&](Scope& inside) { second = evaluate(inside, right); }}});
  if (!second || goes_on(left) == true) return second.value_or(left);
  // The left side of && is only a condition. It may be false, but none of its text flows on.
  if (sign == "&&") return assumed_if(truth(*second) != false, *second);
  Values results;
  for (const Value& choice : left.choices()) {
    const bool is_unknown = choice.kind() == Value::Kind::text && !choice.known();
    if (goes_on(choice) != true) results.push_back(is_unknown && sign == "||" ? typed(choice, Type::truthy) : choice);
  }
  results.push_back(*second);
  return any_of(results);
}

// As far as the step before `end`.
Value Walker::evaluate_chain(Scope& scope, const Node& chain, std::size_t end) {
  const bool starts_with_call = chain[0].is(Kind::name) && chain[1].is(Kind::call);
  Value value = starts_with_call ? read(scope, chain[0].text, true) : evaluate(scope, chain[0]);
  for (std::size_t place = 1; place < end && scope.is_reachable(); ++place) {
    const Node& step = chain[place];
    const bool is_method = step.is(Kind::member) && chain[place + 1].is(Kind::call);
    if (is_method || step.is(Kind::call)) {
      Arguments arguments = evaluate_entries(scope, is_method ? chain[++place] : step);
      arguments.chain = &chain;
      arguments.step = place - 1;
      if (!scope.is_reachable()) break;
      value = is_method ? call_method(scope, value, step.text, std::move(arguments)) : call(scope, value, arguments);
    } else if (step.is(Kind::member)) {
      // It may be a getter, or a method that is handed on.
      const auto [first, last] = methods_.equal_range(step.text);
      for (auto method = first; method != last; ++method) method->second.as<Closure>()->has_escaped = true;
      if (value.as<Imported>() == nullptr) note_method_handed_on(process_, scope, step.text);
      value = look_into(scope, value, Value::of(step.text));
    } else if (step.is(Kind::index)) {
      value = look_into(scope, value, evaluate(scope, step.parts.size() == 1 ? step[0] : step));
    } else if (step.is(Kind::slice)) {
      value = evaluate_slice(scope, value, step);
    } else {
      value = evaluate_binary(scope, value, step.text, step[0]);
    }
    count_work(value);
  }
  return value;
}

Value Walker::evaluate_slice(Scope& scope, const Value& owner, const Node& slice) {
  const auto bound = [&](std::size_t place) {
    return slice[place].is(Kind::nothing) ? null() : evaluate(scope, slice[place]);
  };
  const Value start = bound(0);
  const Value end = bound(1);
  const bool has_stride = !has_type(bound(2), Type::null);
  // The first few characters of a key tell which one it is, and no more.
  const long long length = slice[0].is(Kind::nothing) ? integer_in(end).value_or(-1) : -1;
  return for_choices(owner, [&](const Value& one) {
    if (!is_list(one) && length >= 0 && length <= k_longest_glimpse)
      return names_only(Stream::of(derived(one))).content;
    return has_stride ? slice_of(one, Value::unknown(), null()) : slice_of(one, start, end);
  });
}

// A table of functions is followed to the one that a known key picks, and the others do not run.
Value Walker::look_into(Scope& scope, const Value& owner, const Value& key) {
  Value found = member_of(process_, scope, owner, key);
  for (const Value& field : owner.fields()) {
    const Closure* closure = field.as<Closure>();
    if (closure == nullptr || is_among(found.choices(), field)) continue;
    (key.is_certain() ? closure->is_passed_over : closure->has_escaped) = true;
  }
  return found;
}

// The entries of a call, list or record.
Arguments Walker::evaluate_entries(Scope& scope, const Node& node) {
  Arguments entries;
  // Most keys are plain, and those are gathered before the record is made.
  std::vector<std::string> keys;
  Values fields;
  const auto add_gathered = [&] {
    if (keys.empty()) return;
    entries.named = merged(entries.named, Value::record(std::exchange(keys, {}), std::exchange(fields, {})));
  };
  for (const Node& entry : node.parts) {
    const bool has_key = entry.is(Kind::pair) && !node.is(Kind::list);
    const Value key = has_key ? evaluate(scope, entry[0]) : Value();
    const Value value = evaluate(scope, has_key ? entry[1] : entry);
    if (!node.is(Kind::call)) note_handed_on(process_, scope, value);
    if (has_key && key.is_certain()) {
      keys.push_back(key.text);
      fields.push_back(value);
    } else if (has_key) {
      add_gathered();
      entries.named = with_field(entries.named, key, value);
    } else if (!entry.is(Kind::spread)) {
      entries.placed.push_back(value);
    } else if (node.is(Kind::record) || entry.text == "**") {
      add_gathered();
      entries.named = merged(entries.named, value);
    } else {
      for (const Value& choice : value.choices()) append(entries.placed, items_of(choice));
      entries.is_exact = entries.is_exact && !value.assumed && value.kind() != Value::Kind::alternatives;
    }
    count_work(entries.named);
  }
  add_gathered();
  return entries;
}

}  // namespace riskgate::code
