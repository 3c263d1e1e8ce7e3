#include "spec/schema.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/unicode.h"

namespace riskgate {
namespace {

struct Violation {
  std::string path;  // Built on the way out, so that a valid state costs no text.
  std::string problem;
};
using Result = std::optional<Violation>;

template <typename... Args>
Result violation(fmt::format_string<Args...> problem, Args&&... args) {
  return Violation{"", fmt::format(problem, std::forward<Args>(args)...)};
}

Result below(const std::string& step, Violation inner) {
  inner.path.insert(0, step);
  return inner;
}

bool has_type(const Json& value, const Json& type) {
  if (type.is_array()) {
    return std::any_of(type.items().begin(), type.items().end(), [&](const Json& one) { return has_type(value, one); });
  }
  switch (value.type()) {
    case Json::Type::null: return type.text() == "null";
    case Json::Type::boolean: return type.text() == "boolean";
    case Json::Type::string: return type.text() == "string";
    case Json::Type::array: return type.text() == "array";
    case Json::Type::object: return type.text() == "object";
    default:
      return type.text() == "number" || (type.text() == "integer" && std::floor(value.number()) == value.number());
  }
}

// Unlike ==, blind to the order of keys.
bool same_value(const Json& a, const Json& b) {
  if (a.is_array() && b.is_array()) {
    return std::equal(a.items().begin(), a.items().end(), b.items().begin(), b.items().end(), same_value);
  }
  if (!a.is_object() || !b.is_object()) return a == b;
  return a.members().size() == b.members().size() &&
         std::all_of(a.members().begin(), a.members().end(), [&](const Json::Member& member) {
           return b.find(member.key) != nullptr && same_value(member.value, b[member.key]);
         });
}

Result check_bounds(double amount, const Json& least, const Json& most, std::string_view unit) {
  if (least.is_number() && amount < least.number()) return violation("must be at least {}{}", least.number(), unit);
  if (most.is_number() && amount > most.number()) return violation("must be at most {}{}", most.number(), unit);
  return std::nullopt;
}

Result check_constants(const Json& schema, const Json& value) {
  const auto is_value = [&](const Json& allowed) { return same_value(allowed, value); };
  if (const Json* type = schema.find("type"); type != nullptr && !has_type(value, *type)) {
    return violation("must be of type {}", type->dump());
  }
  if (const Json* only = schema.find("const"); only != nullptr && !is_value(*only)) {
    return violation("must be {}", only->dump());
  }
  const Json& choices = schema["enum"];
  if (choices.is_array() && std::none_of(choices.items().begin(), choices.items().end(), is_value)) {
    return violation("must be one of {}", choices.dump());
  }
  return std::nullopt;
}

struct Validator {
  const Spec& spec;

  Result check(const Json& schema, const Json& value) const {
    if (schema.is_bool() && !schema.is_true()) return violation("is not allowed");
    if (!schema.is_object()) return std::nullopt;
    if (Result found = check_constants(schema, value)) return found;
    if (Result found = check_combinations(schema, value)) return found;
    switch (value.type()) {
      case Json::Type::number: return check_bounds(value.number(), schema["minimum"], schema["maximum"], "");
      case Json::Type::string: return check_text(schema, value.text());
      case Json::Type::array: return check_items(schema, value.items());
      case Json::Type::object: return check_members(schema, value);
      default: return std::nullopt;
    }
  }

  Result check_combinations(const Json& schema, const Json& value) const {
    const auto fitting = [&](const Json& options) {
      return std::count_if(options.items().begin(), options.items().end(),
                           [&](const Json& option) { return !check(option, value); });
    };
    for (const Json& part : schema["allOf"].items()) {
      if (Result found = check(part, value)) return found;
    }
    if (schema["anyOf"].is_array() && fitting(schema["anyOf"]) == 0) return violation("fits nothing in anyOf");
    if (schema["oneOf"].is_array() && fitting(schema["oneOf"]) != 1) return violation("must fit exactly one of oneOf");
    if (const Json* excluded = schema.find("not"); excluded != nullptr && !check(*excluded, value)) {
      return violation("fits the schema under \"not\"");
    }
    return std::nullopt;
  }

  Result check_text(const Json& schema, const std::string& text) const {
    const auto length = static_cast<double>(count_code_points(text));
    if (Result found = check_bounds(length, schema["minLength"], schema["maxLength"], " characters long")) return found;
    const auto pattern = spec.schema_patterns.find(schema["pattern"].text());
    if (pattern == spec.schema_patterns.end() || pattern->second.found_in(text)) return std::nullopt;
    return violation("must match {}", pattern->first);
  }

  Result check_items(const Json& schema, const Json::Array& items) const {
    const Json& rule = schema["items"];
    const std::size_t covered = rule.is_array() ? std::min(rule.items().size(), items.size()) : items.size();
    for (std::size_t i = 0; i < covered; ++i) {
      Result found = check(rule.is_array() ? rule.items()[i] : rule, items[i]);
      if (found) return below(fmt::format("[{}]", i), std::move(*found));
    }
    return check_bounds(static_cast<double>(items.size()), schema["minItems"], schema["maxItems"], " items long");
  }

  Result check_members(const Json& schema, const Json& object) const {
    for (const Json& name : schema["required"].items()) {
      if (object.find(name.text()) == nullptr) return Violation{"." + name.text(), "is required"};
    }
    for (const auto& [key, member] : object.members()) {
      const Json* rule = schema["properties"].find(key);
      Result found = check(rule != nullptr ? *rule : schema["additionalProperties"], member);
      if (found) return below("." + key, std::move(*found));
    }
    return std::nullopt;
  }
};

}  // namespace

std::optional<std::string> schema_problem(const Spec& spec, const Json& state) {
  if (!spec.schema) return std::nullopt;
  const Result found = Validator{spec}.check(spec.schema->read(), state);
  if (!found) return std::nullopt;
  const std::string path = found->path.starts_with('.') ? found->path.substr(1) : "the state" + found->path;
  return printable(fmt::format("{}: {}", path, found->problem));
}

}  // namespace riskgate
