#include "analysis/value.h"

#include <algorithm>

#include "base/text.h"

namespace riskgate {

const Origin* Value::origin(Origin::Kind kind) const {
  const auto found = std::find_if(origins.begin(), origins.end(), [&](const Origin& one) { return one.kind == kind; });
  return found == origins.end() ? nullptr : &*found;
}

Value Value::with_text(std::string_view other) const {
  return {std::string(other), known || !contains(other, '$'), pattern, origins};
}

void Value::append(const Value& other) {
  text += other.text;
  known = known && other.known;
  pattern = pattern || other.pattern;
  add_origins(other);
}

void Value::add_origins(const Value& other) {
  // Bounded for each kind and set of facts, so that a long chain stays linear and no crowd pushes out a secret.
  constexpr std::ptrdiff_t k_most_alike = 16;
  for (const Origin& added : other.origins) {
    const auto alike = [&](const Origin& held) { return held.kind == added.kind && held.facts == added.facts; };
    const auto same = [&](const Origin& held) { return alike(held) && held.name == added.name; };
    if (std::none_of(origins.begin(), origins.end(), same) &&
        std::count_if(origins.begin(), origins.end(), alike) < k_most_alike) {
      origins.push_back(added);
    }
  }
}

void Value::add_literal(std::string_view literal) {
  constexpr std::size_t k_longest_literal = 256;
  if (literal.empty() || literal.size() > k_longest_literal) return;
  add_origins({.origins = {{Origin::Kind::literal, std::string(literal)}}});
}

Value join_values(const Values& values, std::string_view separator) {
  Value joined;
  for (const Value& value : values) {
    if (&value != &values.front()) joined.text += separator;
    joined.append(value);
  }
  return joined;
}

Value derived_from(const Values& values) {
  Value derived = Value::unknown();
  for (const Value& value : values) derived.add_origins(value);
  return derived;
}

Values rounds_for(Values items, std::string_view name) {
  constexpr std::size_t k_most_rounds = 1000;
  if (!items.empty() && items.size() <= k_most_rounds) return items;
  Value any = derived_from(items);
  any.text = "$" + std::string(name);
  return {std::move(any)};
}

Facts facts_of_data(const Value& data) {
  Facts facts;
  if (data.origin(Origin::Kind::secret) != nullptr) facts.add(Fact::secret);
  if (data.origin(Origin::Kind::file) != nullptr) facts.add(Fact::file);
  return facts;
}

Stream Stream::from(Origin origin) {
  Stream stream = unknown();
  stream.content.origins.push_back(std::move(origin));
  return stream;
}

Stream Stream::derived() const {
  Stream stream = unknown();
  stream.content.origins = content.origins;
  return stream;
}

Stream Stream::reshaped() const {
  Stream stream = derived();
  if (content.known) stream.content.add_literal(content.text);
  return stream;
}

Values Stream::lines() const {
  if (!items.empty()) return items;
  Values lines;
  if (connected && content.text != Value::unknown().text) {
    for (const std::string_view line : split_lines(content.text)) lines.push_back(content.with_text(line));
  } else {
    lines.push_back(derived().content);
    lines.back().pattern = true;
  }
  return lines;
}

void Stream::append(Stream other) {
  if (!other.connected) return;
  if (!connected) {
    *this = std::move(other);
    return;
  }
  if (!items.empty() || !other.items.empty()) {
    if (items.empty()) items = lines();
    for (Value& line : other.lines()) items.push_back(std::move(line));
  }
  if (!content.known && !content.text.ends_with('\n')) content.text += '\n';
  content.append(other.content);
}

}  // namespace riskgate
