#include "analysis/languages/code/values.h"

#include <algorithm>
#include <array>

#include "base/glob.h"
#include "base/text.h"

namespace riskgate::code {
namespace {

constexpr std::size_t k_heaviest_value = 1000;
constexpr std::size_t k_longest_text = 64U << 10;
constexpr long long k_largest_integer = 1'000'000'000;

struct Typed : Block {
  Type type = Type::null;
};

bool is_string(const Value& value) { return value.kind() == Value::Kind::text && value.is_certain(); }
bool is_several(const Value& item) { return has_type(item, Type::several); }

// How many of the first items are each at a known place.
long long placed_count(const Values& items) {
  return std::find_if(items.begin(), items.end(), is_several) - items.begin();
}

// Puts the arguments in place of each %s.
Value formatted(const Value& pattern, const Values& arguments) {
  std::string_view rest = pattern.text;
  Value result = Value::assumption("");
  for (const Value& argument : arguments) {
    const std::size_t place = rest.find("%s");
    if (place == std::string_view::npos) return joined(pattern, "", derived_from(arguments));
    result = joined(joined(result, "", pattern.with_text(rest.substr(0, place))), "", argument);
    rest.remove_prefix(place + 2);
  }
  return joined(result, "", pattern.with_text(rest));
}

Value operate_on_integers(long long left, std::string_view sign, long long right) {
  if (sign == "+" || sign == "-") return number(sign == "+" ? left + right : left - right);
  if (sign == "<" || sign == ">=") return boolean((left < right) == (sign == "<"));
  if (sign == ">" || sign == "<=") return boolean((left > right) == (sign == ">"));
  return Value::unknown();
}

Value operate_on_choices(const Value& left, std::string_view sign, const Value& right, bool is_python) {
  if (integer_in(left) && integer_in(right)) return operate_on_integers(*integer_in(left), sign, *integer_in(right));
  if (is_one_of(sign, {"<", ">", "<=", ">=", "in", "instanceof"})) return Value::unknown();
  if (sign == "+" && is_python && (is_list(left) || is_list(right))) {
    Values items = is_list(left) ? left.items() : items_of(left);
    append(items, is_list(right) ? right.items() : items_of(right));
    return bounded(assumed_if(left.assumed || right.assumed, Value::list(std::move(items))));
  }
  const bool is_sum = has_type(left, Type::number) && has_type(right, Type::number);
  if (sign == "+" && !is_sum) return joined(left, "", right);
  if (sign == "/" && is_python) return assumed_if(true, joined(left, "/", right));
  if (sign == "%" && is_python) return formatted(left, right.items());
  return derived_from({left, right});
}

}  // namespace

Value typed(const Value& value, Type type) {
  // Values are the same only if their blocks are.
  static std::array<Typed, 8> blocks = [] {
    std::array<Typed, 8> all;
    for (std::size_t i = 0; i < all.size(); ++i) all[i].type = static_cast<Type>(i);
    return all;
  }();
  return value.with_block({std::shared_ptr<const Block>(), &blocks[static_cast<std::size_t>(type)]});
}

bool has_type(const Value& value, Type type) { return value.as<Typed>() != nullptr && value.as<Typed>()->type == type; }
Value number(long long count) { return typed(Value::of(std::to_string(count)), Type::number); }
Value null(std::string_view spelling) { return typed(Value::unknown(spelling), Type::null); }
Value imported(std::string_view name, const std::optional<Value>& file) {
  return Value::unknown().with_block(std::make_shared<const Imported>(name, file));
}
bool is_list(const Value& value) { return value.kind() == Value::Kind::list; }
bool is_record(const Value& value) { return value.kind() == Value::Kind::record; }

Value boolean(Outcome outcome) {
  if (!outcome) return Value::unknown();
  return typed(Value::of(*outcome ? "true" : "false"), Type::boolean);
}

Value assumed_if(bool is_assumed, Value value) {
  value.assumed = value.assumed || is_assumed;
  return value;
}

Value one_item(const Value& item) { return is_several(item) ? item.rewritten(item.text) : item; }

Value unordered(Values items) {
  const bool can_mark = !items.empty() && items[0].kind() == Value::Kind::text;
  if (can_mark) items[0] = typed(items[0], Type::several);
  return bounded(assumed_if(true, Value::list(std::move(items))));
}

Value any_of(const Values& values) {
  Value any = values.empty() ? Value::unknown() : values.front();
  for (std::size_t i = 1; i < values.size(); ++i) any = either(any, values[i]);
  return any;
}

Value for_choices(const Value& value, const std::function<Value(const Value&)>& function) {
  Values results;
  bool may_be_null = false;
  for (const Value& choice : value.choices()) {
    may_be_null = may_be_null || has_type(choice, Type::null);
    if (!has_type(choice, Type::null)) results.push_back(function(choice));
  }
  return assumed_if(may_be_null, any_of(results));
}

Values texts_of(const Value& value) {
  return for_choices(value, [](const Value& choice) { return choice.rewritten(choice.text); }).choices();
}

Value bounded(Value value) {
  return value.weight() > k_heaviest_value || value.text.size() > k_longest_text ? derived(value) : std::move(value);
}

bool is_exact_list(const Value& value) {
  if (!is_list(value) || value.assumed) return false;
  const Values items = value.items();
  return placed_count(items) == std::ssize(items);
}

Values items_of(const Value& collection) {
  Values items;
  if (is_list(collection)) items = collection.items();
  for (const std::string& key : collection.keys()) {
    items.push_back(key.empty() ? derived(collection) : assumed_if(true, Value::of(key)));
  }
  if (!items.empty() || is_exact_list(collection)) return items;
  return {typed(collection.pattern ? collection : derived(collection), Type::several)};
}

Value item_at(const Value& list, long long place) {
  if (!is_list(list)) return list.pattern ? list : derived(list);
  Values items = list.items();
  const long long placed = placed_count(items);
  std::transform(items.begin(), items.end(), items.begin(), one_item);
  if (place < 0 && placed == std::ssize(items)) place += placed;
  if (place >= 0 && place < placed) return items[static_cast<std::size_t>(place)];
  if (placed < std::ssize(items)) return assumed_if(true, any_of({items.begin() + placed, items.end()}));
  return list.assumed ? derived(list) : null();
}

Value slice_of(const Value& list, const Value& start, const Value& end) {
  if (!is_list(list)) return derived(list);
  const Values items = list.items();
  const long long size = std::ssize(items);
  const auto place_of = [&](const Value& bound, long long absent) -> std::optional<long long> {
    if (has_type(bound, Type::null) && !bound.assumed) return absent;
    const std::optional<long long> place = integer_in(bound);
    const bool is_among_placed = place && *place >= 0 && *place <= placed_count(items);
    if (!place || !(is_among_placed || placed_count(items) == size)) return std::nullopt;
    return std::clamp(*place < 0 ? *place + size : *place, 0LL, size);
  };
  const std::optional<long long> first = place_of(start, 0);
  const std::optional<long long> last = place_of(end, size);
  const auto from = items.begin() + first.value_or(0);
  Values part(from, std::max(from, items.begin() + last.value_or(size)));
  return first ? assumed_if(list.assumed || !last, Value::list(std::move(part))) : unordered(std::move(part));
}

// An unknown key may be any of those that the record has, or another, which is kept as "".
Value with_field(const Value& record, const Value& key, const Value& field) {
  if (key.is_certain() && !key.text.empty()) return merged(record, Value::record({key.text}, {field}));
  if (!is_record(record)) return derived_from({record, key, field});
  std::vector<std::string> keys = record.keys();
  Values fields = record.fields();
  for (Value& held : fields) held = either(held, field);
  if (record.field("") == nullptr) {
    keys.emplace_back();
    fields.push_back(field);
  }
  fields.back().add_origins(key);
  return bounded(assumed_if(true, Value::record(std::move(keys), std::move(fields))));
}

Value merged(const Value& record, const Value& other) {
  if (!is_record(other)) return with_field(record, Value::unknown(), derived(other));
  const Value base = other.field("") != nullptr ? with_field(record, Value::unknown(), *other.field("")) : record;
  if (!is_record(base) || base.weight() + other.weight() > k_heaviest_value) return derived_from({base, other});
  std::vector<std::string> keys = base.keys();
  Values fields = base.fields();
  const Values added = other.fields();
  for (std::size_t i = 0; i < added.size(); ++i) {
    const auto place = static_cast<std::size_t>(std::find(keys.begin(), keys.end(), other.keys()[i]) - keys.begin());
    if (place == keys.size()) keys.push_back(other.keys()[i]);
    fields.resize(keys.size());
    fields[place] = added[i];
  }
  return assumed_if(base.assumed || other.assumed, Value::record(std::move(keys), std::move(fields)));
}

std::optional<long long> integer_in(const Value& value) {
  if (!has_type(value, Type::number) || !value.is_certain()) return std::nullopt;
  const std::optional<long long> integer = parse_integer(value.text);
  const bool is_plain = integer && std::abs(*integer) < k_largest_integer && std::to_string(*integer) == value.text;
  return is_plain ? integer : std::nullopt;
}

Outcome truth_of(const Value& value, bool is_python) {
  return for_all_choices(value, [&](const Value& one) -> Outcome {
    if (has_type(one, Type::null) || has_type(one, Type::truthy)) return has_type(one, Type::truthy);
    if (has_type(one, Type::boolean)) return one.text == "true";
    if (integer_in(one)) return one.text != "0";
    if (is_string(one)) return !one.text.empty();
    if (is_record(one)) return !is_python || !one.keys().empty();
    if (is_list(one) && (!is_python || placed_count(one.items()) > 0)) return true;
    return is_exact_list(one) ? Outcome(false) : Outcome();
  });
}

// Values of different types are left in doubt, since JavaScript converts them.
Outcome is_equal(const Value& first, const Value& second) {
  const auto is_scalar = [](const Value& one) {
    return is_string(one) || integer_in(one) || has_type(one, Type::boolean);
  };
  const auto is_something = [&](const Value& one) { return is_scalar(one) || truth_of(one, false) == true; };
  return for_all_choices(first, [&](const Value& one) {
    return for_all_choices(second, [&](const Value& other) -> Outcome {
      const int nulls = int{has_type(one, Type::null)} + int{has_type(other, Type::null)};
      // JavaScript's null and undefined are equal in some ways only.
      if (nulls == 2) return one.text == other.text ? Outcome(true) : Outcome();
      if (nulls == 1 && (is_something(one) || is_something(other))) return false;
      const bool are_alike = is_scalar(one) && is_scalar(other) && one.as<Typed>() == other.as<Typed>();
      return are_alike ? Outcome(one.text == other.text) : Outcome();
    });
  });
}

Outcome is_within(const Value& wanted, const Value& collection) {
  return for_all_choices(collection, [&](const Value& one) -> Outcome {
    if (is_string(wanted) && is_string(one)) return contains(one.text, wanted.text);
    if (is_string(wanted) && is_record(one)) return one.field(wanted.text) != nullptr;
    if (!is_list(one)) return {};
    Outcome found = false;
    for (const Value& item : one.items()) {
      const Outcome outcome = is_equal(wanted, item);
      if (outcome == true) return true;
      if (!outcome) found.reset();
    }
    return found;
  });
}

Value operate(const Value& left, std::string_view sign, const Value& right, bool is_python) {
  const auto answer = [&](Outcome outcome) {
    return boolean(any_glob_matches("!*|*not*", sign) ? negated(outcome) : outcome);
  };
  const bool are_null = has_type(left, Type::null) && has_type(right, Type::null) && !left.assumed && !right.assumed;
  if (is_one_of(sign, {"==", "!="})) return answer(are_null ? true : is_equal(left, right));
  if (is_one_of(sign, {"===", "!==", "is", "is not"})) {
    const Outcome equal = is_equal(left, right);
    // Python's equal texts need not be one object.
    return answer(equal == true && is_python && is_string(left) ? Outcome() : equal);
  }
  if (is_python && sign.ends_with("in")) return answer(is_within(left, right));
  return for_choices(left, [&](const Value& one) {
    return for_choices(right, [&](const Value& other) { return operate_on_choices(one, sign, other, is_python); });
  });
}

Value joined(const Value& first, std::string_view separator, const Value& second) {
  return for_choices(first, [&](const Value& start) {
    return for_choices(second, [&](const Value& end) {
      if (separator == "/" && end.text.starts_with('/')) return end;
      // The languages spell true, and some numbers, in ways of their own.
      const auto is_respelled = [](const Value& one) { return one.as<Typed>() != nullptr && !integer_in(one); };
      return bounded(assumed_if(is_respelled(start) || is_respelled(end), join_values({start, end}, separator)));
    });
  });
}

}  // namespace riskgate::code
