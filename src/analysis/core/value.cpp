#include "analysis/core/value.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <utility>

namespace riskgate {
namespace {

constexpr std::size_t k_most_alternatives = 8;
constexpr std::size_t k_longest_alternative = 4096;

bool is_list(const Value& value) { return value.kind() == Value::Kind::list; }

}  // namespace

struct Value::Parts {
  Kind kind = Kind::list;
  Values items;
  std::vector<std::string> keys;
  std::shared_ptr<const Block> block;
  std::size_t weight = 1;
};

Value Value::of(std::string_view text) {
  Value value;
  value.text = text;
  return value;
}

Value Value::assumption(std::string_view text) {
  Value value = of(text);
  value.assumed = true;
  return value;
}

Value Value::paths(std::string_view pattern) {
  Value value = of(pattern);
  value.pattern = true;
  return value;
}

Value Value::unknown(std::string_view spelling) {
  Value value = of(spelling);
  value.holes_ = {{0, spelling.size()}};
  return value;
}

Value Value::made_of(Parts parts, std::string_view spelling) {
  Value value = derived_from(parts.items, spelling);
  for (const Value& item : parts.items) parts.weight += item.weight();
  value.parts_ = std::make_shared<const Parts>(std::move(parts));
  return value;
}

Value Value::list(Values items) { return made_of({Kind::list, std::move(items)}, k_unnamed); }

Value Value::record(std::vector<std::string> keys, Values items) {
  return made_of({Kind::record, std::move(items), std::move(keys)}, k_unnamed);
}

Value Value::block(std::string_view text, std::shared_ptr<const Block> block) {
  return of(text).with_block(std::move(block));
}

Value Value::with_block(std::shared_ptr<const Block> block) const {
  Value value = *this;
  value.parts_ = std::make_shared<const Parts>(Parts{.kind = Kind::block, .block = std::move(block)});
  return value;
}

std::optional<Value> Value::replaced(const Value& container, const Value& now) const {
  if (!parts_) return std::nullopt;
  std::optional<Value> changed;
  if (parts_ == container.parts_) {
    changed = now;
  } else {
    std::optional<Parts> parts;
    for (std::size_t i = 0; i < parts_->items.size(); ++i) {
      std::optional<Value> item = parts_->items[i].replaced(container, now);
      if (!item) continue;
      if (!parts) parts = Parts{parts_->kind, parts_->items, parts_->keys};
      parts->items[i] = std::move(*item);
    }
    if (!parts) return std::nullopt;
    if (kind() != Kind::alternatives) changed = made_of(*parts, text);
    for (const Value& choice : changed ? Values() : parts->items)
      changed = either(changed.value_or(choice), choice, text);
  }
  changed->assumed = changed->assumed || assumed;
  return changed;
}

std::size_t Value::weight() const { return parts_ ? parts_->weight : 1; }

Value::Kind Value::kind() const { return parts_ ? parts_->kind : Kind::text; }

const Block* Value::held_block() const { return parts_ ? parts_->block.get() : nullptr; }

const Origin* Value::origin(Origin::Kind kind) const {
  const auto found = std::find_if(origins.begin(), origins.end(), [&](const Origin& one) { return one.kind == kind; });
  return found == origins.end() ? nullptr : &*found;
}

Values Value::items() const {
  if (kind() != Kind::list) return {*this};
  Values items = parts_->items;
  for (Value& item : items) item.assumed = item.assumed || assumed;
  return items;
}

const std::vector<std::string>& Value::keys() const {
  static const std::vector<std::string> none;
  return parts_ ? parts_->keys : none;
}

Values Value::fields() const {
  if (kind() != Kind::record) return {};
  return assumed ? as_assumptions(parts_->items) : parts_->items;
}

const Value* Value::field(std::string_view key) const {
  const auto found = std::find(keys().begin(), keys().end(), key);
  return found == keys().end() ? nullptr : &parts_->items[static_cast<std::size_t>(found - keys().begin())];
}

Values Value::choices() const {
  if (kind() != Kind::alternatives) return {*this};
  Values choices = parts_->items;
  for (Value& choice : choices) choice.assumed = choice.assumed || assumed;
  return choices;
}

std::vector<Value::Hole> Value::holes_within(std::string_view piece) const {
  const auto start = static_cast<std::size_t>(piece.data() - text.data());
  const std::size_t end = start + piece.size();
  std::vector<Hole> holes;
  auto hole =
      std::partition_point(holes_.begin(), holes_.end(), [&](Hole one) { return one.start + one.size <= start; });
  for (; hole != holes_.end() && hole->start < end && !piece.empty(); ++hole) {
    const std::size_t from = std::max(hole->start, start);
    holes.push_back({from - start, std::min(hole->start + hole->size, end) - from});
  }
  return holes;
}

// The positions are lost, so each $ may be a hole. That errs on the side of unknown.
std::vector<Value::Hole> Value::holes_spelled_in(std::string_view other) const {
  const Hole hole = holes_.front();
  const std::string_view first = std::string_view(text).substr(std::min(hole.start, text.size()), hole.size);
  std::vector<Hole> holes;
  for (std::size_t at = other.find('$'); at < other.size(); at = other.find('$', at + holes.back().size)) {
    holes.push_back({at, !first.empty() && other.substr(at).starts_with(first) ? first.size() : 1});
  }
  return holes;
}

Value Value::with_text(std::string_view other) const {
  Value value = of(other);
  value.pattern = pattern;
  value.picked = picked;
  value.assumed = assumed;
  value.origins = origins;
  if (known()) return value;
  const std::less_equal<> not_after;
  const bool is_piece = not_after(text.data(), other.data()) && not_after(other.data(), text.data() + text.size());
  value.holes_ = is_piece ? holes_within(other) : holes_spelled_in(other);
  return value;
}

Value Value::rewritten(std::string_view other) const {
  Value value = with_text(other);
  if (value.known() && !known()) value.holes_ = {{other.size(), 0}};
  return value;
}

void Value::append(const Value& other) {
  for (const Hole hole : other.holes_) holes_.push_back({text.size() + hole.start, hole.size});
  text += other.text;
  pattern = pattern || other.pattern;
  picked = picked || other.picked;
  assumed = assumed || other.assumed;
  parts_.reset();
  add_origins(other);
}

void Value::add_origins(const Value& other) {
  // Bounded for each kind and set of facts, so that a long chain stays linear and no crowd pushes out a secret.
  constexpr std::ptrdiff_t k_most_alike = 16;
  for (const Origin& added : other.origins) {
    const auto alike = [&](const Origin& held) { return held.kind == added.kind && held.facts == added.facts; };
    const auto same = [&](const Origin& held) {
      return alike(held) && held.name == added.name && held.seen == added.seen && held.listing == added.listing;
    };
    if (std::none_of(origins.begin(), origins.end(), same) &&
        std::count_if(origins.begin(), origins.end(), alike) < k_most_alike) {
      origins.push_back(added);
    }
  }
}

void Value::add_literal(std::string_view literal) {
  constexpr std::size_t k_longest_literal = 256;
  if (literal.empty() || literal.size() > k_longest_literal) return;
  Value source;
  source.origins.push_back({Origin::Kind::literal, std::string(literal)});
  add_origins(source);
}

bool is_same(const Value& first, const Value& second) {
  if (first.text != second.text || first.known() != second.known() || first.kind() != second.kind()) return false;
  if (first.parts_ == second.parts_) return true;
  const Value::Parts& one = *first.parts_;
  const Value::Parts& other = *second.parts_;
  return one.block == other.block && one.keys == other.keys &&
         std::equal(one.items.begin(), one.items.end(), other.items.begin(), other.items.end(), is_same);
}

Value either(const Value& first, const Value& second, std::string_view spelling) {
  Values all = first.choices();
  for (Value& choice : second.choices()) {
    const auto same = std::find_if(all.begin(), all.end(), [&](const Value& held) { return is_same(held, choice); });
    if (same == all.end()) {
      all.push_back(std::move(choice));
      continue;
    }
    same->add_origins(choice);
    same->assumed = same->assumed || choice.assumed;
    // Equal lists may hold items of different origins.
    if (choice.kind() != Value::Kind::text && !choice.origins.empty()) same->parts_ = choice.parts_;
  }
  if (all.size() == 1) return std::move(all.front());
  const auto is_long = [](const Value& choice) { return choice.text.size() > k_longest_alternative; };
  if (all.size() <= k_most_alternatives && std::none_of(all.begin(), all.end(), is_long)) {
    return Value::made_of({Value::Kind::alternatives, std::move(all)}, spelling);
  }
  if (!std::all_of(all.begin(), all.end(), is_list)) return derived_from(all, spelling);
  // Scripts add optional arguments to a list one `if` at a time. One list with the items of all stands for the rest.
  Values items;
  for (const Value& list : all) {
    const Values earlier = items;
    for (const Value& item : list.parts_->items) {
      if (!is_among(earlier, item)) items.push_back(item);
    }
    if (items.size() > k_longest_alternative / k_most_alternatives) return derived_from(all, spelling);
  }
  Value united = Value::list(std::move(items));
  united.assumed = true;
  return united;
}

Value join_values(const Values& values, std::string_view separator) {
  Value joined;
  for (const Value& value : values) {
    if (&value != &values.front()) joined.text += separator;
    joined.append(value);
  }
  return joined;
}

Value derived_from(const Values& values, std::string_view spelling) {
  Value derived = Value::unknown(spelling);
  for (const Value& value : values) derived.add_origins(value);
  return derived;
}

Value one_or_list(Values values) {
  return values.size() == 1 ? std::move(values.front()) : Value::list(std::move(values));
}

void append(Values& values, Values more) {
  values.insert(values.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

bool is_among(const Values& values, const Value& value) {
  return std::any_of(values.begin(), values.end(), [&](const Value& held) { return is_same(held, value); });
}

Values as_assumptions(Values values) {
  for (Value& value : values) value.assumed = true;
  return values;
}

Facts facts_of_data(const Value& data) {
  Facts facts;
  if (data.origin(Origin::Kind::secret) != nullptr) facts.add(Fact::secret);
  if (data.origin(Origin::Kind::file) != nullptr || data.origin(Origin::Kind::upload) != nullptr) facts.add(Fact::file);
  return facts;
}

}  // namespace riskgate
